// options: must_compile
// Each derivative is allowed only where it stands.
@fragment fn main(@location(0) @interpolate(perspective, center) x: f32) -> @location(0) f32 {
    let early = dpdx(x);
    if x > 9 @diagnostic(off, derivative_uniformity) {
        return dpdy(x);
    } else @diagnostic(off, derivative_uniformity) {
        if x < 0 { return dpdx(x); }
    }
    var sum = early;
    @diagnostic(off, derivative_uniformity) if x > 8 { return 0; } else { sum += dpdx(x); }
    @diagnostic(off, derivative_uniformity) loop {
        let slope = dpdx(x);
        continuing { sum += slope; break if sum > 1; }
    }
    @diagnostic(off, derivative_uniformity) switch i32(x) { default { sum += dpdx(x); } }
    @diagnostic(off, derivative_uniformity) { let slope = dpdy(x); sum += slope; }
    return sum;
}

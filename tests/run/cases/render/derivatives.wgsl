// Over the quad, x y is 0 and 0 in the first row, and 0 and 1 in the second.

//! texture fine 2d rgba32float 2x2
//! texture coarse 2d rgba32float 2x2
//! texture either 2d rgba32float 2x2

struct Targets { @location(0) fine: vec4f, @location(1) coarse: vec4f, @location(2) either: vec4f }

//! draw cover main colors=fine,coarse,either
@fragment fn main(@builtin(position) position: vec4f) -> Targets {
    let pixel = floor(position.xy);
    let plane = 3 * pixel.x - 5 * pixel.y;
    return Targets(vec4(dpdxFine(plane), dpdyFine(plane), fwidthFine(plane), dpdxFine(pixel.x * pixel.y)),
                   vec4(dpdxCoarse(plane), dpdyCoarse(vec2(plane, pixel.y)), fwidthCoarse(plane)),
                   vec4(dpdx(plane), dpdy(plane), fwidth(vec2(plane, pixel.x))));
}
//! expect fine f32 3 -5 8 0  3 -5 8 0  3 -5 8 1  3 -5 8 1
//! expect coarse f32 3 -5 1 8  3 -5 1 8  3 -5 1 8  3 -5 1 8
//! expect either f32 3 -5 8 1  3 -5 8 1  3 -5 8 1  3 -5 8 1
//! assembly OpDPdxFine
//! assembly OpDPdyCoarse

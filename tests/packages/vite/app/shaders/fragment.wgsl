// It has no entry point, and a warning.
@diagnostic(off, no_such_rule)
fn half(value: f32) -> f32 {
    return value / 2;
}

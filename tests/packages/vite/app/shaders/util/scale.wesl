fn scaled(value: u32) -> u32 {
    @if(DOUBLE)
    return 2 * value;
    @else
    return value;
}

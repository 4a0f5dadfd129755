import lights::levels::level;
import package::util::scale::scaled;

struct Totals {
    sum: u32,
}

@group(0) @binding(3) var<storage, read_write> totals: Totals;
override gain: u32;

// Sums "all" of `it`: </script> ${\}
@compute @workgroup_size(1)
fn add_up() {
    totals.sum = constants::START + level + scaled(gain);
}

override length = 3;

var<workgroup> fixed: array<u32, 4>;
var<workgroup> overridden: array<u32, length>;
var<workgroup> counters: array<atomic<u32>, 2>;
var<workgroup> neighbor: array<u32, 4>;

//! override length 2
//! dispatch main
@compute @workgroup_size(1) fn main() {
    neighbor[hide_u(0)] = 77;
    fixed[hide_u(4)] = 5;
    overridden[hide_u(2)] = 6;
    atomicAdd(&counters[hide_i(-1)], 7);
    put_u(fixed[hide_u(100000)]); //= 0|5
    put_u(overridden[hide_i(-1)]); //= 0|6
    put_u(atomicLoad(&counters[hide_u(2)])); //= 0|7
    put_u(neighbor[hide_u(0)]); //= 77
}

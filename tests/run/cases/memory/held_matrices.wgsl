// Matrices inside constants and workgroup memory, where MSL cannot construct them; and atomics beside them.

struct Joint { turn: mat2x2f, uses: atomic<u32>, weights: array<f32, 2> }
const turns = array(mat2x2f(1, 2, 3, 4), mat2x2f(5, 6, 7, 8), mat2x2f(9, 10, 11, 12));
var<private> own = turns;
var<workgroup> joints: array<Joint, 3>;
@group(0) @binding(0) var<storage, read_write> points: array<vec3f, 9>;
//! buffer points f32 -1*36

fn turn(index: u32) -> mat2x2f { return joints[index].turn; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    joints[hide_u(1)].turn = turns[hide_u(2)];
    put_f(turn(1)[1].x); //= 11
    put_f(turn(2)[1].x); //= 0
    put_f(own[hide_u(1)][0].y); //= 6
    put_u(atomicAdd(&joints[2].uses, 1)); //= 0
    put_f(joints[2].weights[1]); //= 0

    const one = vec3f(1);
    points = array(one, one, one, one, one, one, one, one, vec3f(2, 3, 4));
}
//! expect points f32 1 1 1 -1 1 1 1 -1 1 1 1 -1 1 1 1 -1 1 1 1 -1 1 1 1 -1 1 1 1 -1 1 1 1 -1 2 3 4 -1

// A vec3 with a member where its fourth component would be, or with nothing after it in its buffer. MSL gives these
// another type.

struct Ray { origin: vec3f, length: f32, direction: vec3f }
@group(0) @binding(0) var<storage, read_write> ray: Ray;
@group(0) @binding(1) var<storage, read_write> lone: vec3u;
var<workgroup> shared_ray: Ray;
//! buffer ray f32 1 2 3 4 5 6 7 8
//! buffer lone 1 2 3

fn double(v: ptr<function, vec3f>) { *v *= 2; }
fn reverse(v: ptr<storage, vec3f, read_write>) { *v = (*v).zyx; }
fn bump(v: ptr<storage, vec3u, read_write>) { *v += vec3u(10); }
fn sum(v: ptr<workgroup, vec3f>) -> f32 { return v.x + v.y + v.z; }
fn fetch() -> Ray { return ray; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var copy = ray;
    double(&copy.origin);
    put_f(copy.origin[hide_u(2)]); //= 6
    put_f(copy.length); //= 4
    shared_ray = copy;
    put_f(sum(&shared_ray.origin)); //= 12
    put_f((mat3x3f(copy.direction, copy.origin, vec3f()) * fetch().origin).x); //= 9
    put_f(select(ray.origin, copy.direction, hide_u(0) == 1).y); //= 2

    reverse(&ray.origin);
    reverse(&ray.direction);
    ray.origin += vec3f(0.5);
    ray.origin.y = -ray.origin[hide_u(0)];
    bump(&lone);
}
//! expect ray f32 3.5 -3.5 1.5 4 7 6 5 8
//! expect lone 11 12 13

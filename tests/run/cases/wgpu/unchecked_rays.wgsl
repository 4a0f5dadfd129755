//! option wgpu
//! option disable_robustness
//! scene world f32 0 0 2  4 0 2  0 4 2  0*3 1*3
@group(0) @binding(0) var world: acceleration_structure;

//! dispatch main
//! no_assembly RayProgress
@compute @workgroup_size(1) fn main() {
    var query: ray_query;
    rayQueryInitialize(&query, world, RayDesc(0, 1, 0, 100, vec3(1, 2, 0), vec3(0, 0, 1)));
    while rayQueryProceed(&query) {
        rayQueryConfirmIntersection(&query);
    }
    put_f(rayQueryGetCommittedIntersection(&query).t); //= ~3
}

//! option wgpu
enable wgpu_ray_query, wgpu_ray_query_vertex_return;
//! scene worlds.0 f32 9 9 9  9 9 8  9 8 9  0*3 1*3
//! scene worlds.1 f32 0 0 2  4 0 2  0 5 2  0*3 1*3
@group(0) @binding(0) var worlds: binding_array<acceleration_structure<vertex_return>, 2>;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var query: ray_query<vertex_return>;
    rayQueryInitialize(&query, worlds[hide_u(3)], RayDesc(0, 1, 0, 100, vec3(1, 2, 0), vec3(0, 0, 1)));
    rayQueryProceed(&query);
    put_3f(getCandidateHitVertexPositions(&query)[1]); //= 4 0 2
    put_3f(getCommittedHitVertexPositions(&query)[1]); //= 0 0 0
    rayQueryConfirmIntersection(&query);
    rayQueryProceed(&query);
    put_3f(getCommittedHitVertexPositions(&query)[hide_u(2)]); //= 0 5 2
}

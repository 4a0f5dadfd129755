// In the world, a triangle lies at z = 3 and a box from z = 5 to 6.
//! option wgpu
enable wgpu_ray_query;
//! scene world f32 0 0 2  4 0 2  0 4 2  0 0 4  4 4 5
@group(0) @binding(0) var world: acceleration_structure;

fn ray(flags: u32) -> RayDesc { return RayDesc(flags, 0xff, 0, 100, vec3(1, 2, hide_f(0)), vec3(0, 0, 1)); }

fn trace(scene: acceleration_structure, wanted: RayDesc) -> RayIntersection {
    var query: ray_query;
    rayQueryInitialize(&query, scene, wanted);
    while rayQueryProceed(&query) {}
    return rayQueryGetCommittedIntersection(&query);
}

//! dispatch triangle
@compute @workgroup_size(1) fn triangle() {
    let hit = trace(world, ray(RAY_FLAG_FORCE_OPAQUE));
    put_b(hit.kind == RAY_QUERY_INTERSECTION_TRIANGLE); //= 1
    put_f(hit.t); //= ~3
    put_2f(hit.barycentrics); //= ~0.25 ~0.5
    put_3u(vec3(hit.instance_custom_data, hit.instance_index, hit.sbt_record_offset)); //= 7 0 3
    put_2u(vec2(hit.geometry_index, hit.primitive_index)); //= 0 0
    put_3f(hit.object_to_world * vec4(1, 2, 3, 1)); //= 1 2 4
    put_3f(hit.world_to_object * vec4(1, 2, 3, 1)); //= 1 2 2

    // It is seen from one side on the way up, and from the other on the way down.
    let back = trace(world, RayDesc(RAY_FLAG_FORCE_OPAQUE, 1, 0, 100, vec3(1, 2, 10), vec3(0, 0, -2)));
    put_f(back.t); //= ~3.5
    put_b(back.front_face != hit.front_face); //= 1

    var missing = ray(RAY_FLAG_FORCE_OPAQUE);
    missing.t_max = 2;
    put_u(trace(world, missing).kind); //= 0
    missing = ray(RAY_FLAG_FORCE_OPAQUE);
    missing.cull_mask = 4;
    put_u(trace(world, missing).kind); //= 0
    put_u(trace(world, ray(RAY_FLAG_FORCE_OPAQUE | RAY_FLAG_SKIP_TRIANGLES)).kind); //= 0
}

fn accept(query: ptr<function, ray_query>, t: f32) {
    if rayQueryGetCandidateIntersection(query).kind == RAY_QUERY_INTERSECTION_AABB {
        rayQueryGenerateIntersection(query, t);
    } else {
        rayQueryConfirmIntersection(query);
    }
}

//! dispatch candidates
@compute @workgroup_size(1) fn candidates() {
    var query: ray_query;
    rayQueryInitialize(&query, world, ray(RAY_FLAG_SKIP_AABBS));
    put_b(rayQueryProceed(&query)); //= 1
    let candidate = rayQueryGetCandidateIntersection(&query);
    put_u(candidate.kind); put_f(candidate.t); //= 1 ~3
    put_u(rayQueryGetCommittedIntersection(&query).kind); //= 0
    accept(&query, 0);
    put_b(rayQueryProceed(&query)); //= 0
    put_u(rayQueryGetCommittedIntersection(&query).kind); //= 1

    rayQueryInitialize(&query, world, ray(RAY_FLAG_SKIP_TRIANGLES));
    rayQueryProceed(&query);
    let box = rayQueryGetCandidateIntersection(&query);
    put_u(box.kind); put_u(box.instance_custom_data); put_f(box.t); //= 3 8 0
    accept(&query, 5.5);
    rayQueryTerminate(&query);
    put_b(rayQueryProceed(&query)); //= 0
    let made = rayQueryGetCommittedIntersection(&query);
    put_u(made.kind); put_f(made.t); put_u(made.instance_index); //= 2 5.5 1
}

// What a GPU leaves undefined does nothing, and gives zeros.
//! dispatch misuse
@compute @workgroup_size(1) fn misuse() {
    for (var round = 0; round < hide_i(2); round++) {
        var query: ray_query;
        put_b(rayQueryProceed(&query));
        put_u(rayQueryGetCommittedIntersection(&query).kind);
        accept(&query, 1);
        rayQueryTerminate(&query);
        rayQueryInitialize(&query, world, ray(RAY_FLAG_SKIP_TRIANGLES));
        put_u(rayQueryGetCandidateIntersection(&query).kind);
        put_b(rayQueryProceed(&query));
    } //= 0 0 0 1  0 0 0 1

    var query: ray_query;
    rayQueryInitialize(&query, world, ray(RAY_FLAG_SKIP_TRIANGLES));
    rayQueryProceed(&query);
    rayQueryConfirmIntersection(&query);
    rayQueryGenerateIntersection(&query, hide_f(-1));
    rayQueryGenerateIntersection(&query, hide_f(101));
    put_u(rayQueryGetCommittedIntersection(&query).kind); //= 0
    rayQueryGenerateIntersection(&query, hide_f(5.25));
    rayQueryGenerateIntersection(&query, hide_f(5.75));
    put_b(rayQueryProceed(&query)); //= 0
    put_b(rayQueryProceed(&query)); //= 0
    put_u(rayQueryGetCandidateIntersection(&query).kind); //= 0
    put_f(rayQueryGetCommittedIntersection(&query).t); //= 5.25
}

//! dispatch unsound_rays
@compute @workgroup_size(1) fn unsound_rays() {
    let sound = ray(RAY_FLAG_FORCE_OPAQUE | 0x80000000);
    put_u(trace(world, sound).kind); //= 1
    var rays = array(sound, sound, sound, sound, sound, sound);
    rays[0].t_min = -1;
    rays[1].t_min = 200;
    rays[2].dir.x = bitcast<f32>(hide_u(0x7fc00000));
    rays[3].flags |= RAY_FLAG_CULL_NO_OPAQUE;
    rays[4].flags |= RAY_FLAG_CULL_BACK_FACING | RAY_FLAG_CULL_FRONT_FACING;
    rays[5].origin.y = bitcast<f32>(hide_u(0x7f800000));
    for (var i = 0; i < 6; i++) {
        put_u(trace(world, rays[i]).kind);
    } //= 0*6
}

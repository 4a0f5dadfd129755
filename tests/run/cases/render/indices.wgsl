// One point for each vertex and instance. Points also need the PointSize that tinge adds.

enable primitive_index;

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) indices: u32 }

@vertex fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
    let pixel = vec2f(vec2(index - 4, instance - 7)) + 0.5;
    return Varyings(vec4(pixel / vec2(2, 1) - 1, 0, 1), 10 * index + instance);
}

//! texture color 2d r32uint 4x2
//! draw vertex fragment colors=color topology=points vertices=3 first_vertex=4 instances=2 first_instance=7
@fragment fn fragment(varyings: Varyings) -> @location(0) u32 { return varyings.indices; }
//! expect color 47 57 67 0  48 58 68 0

//! draw vertex by_primitive colors=color topology=points vertices=3 first_vertex=5 first_instance=8
@fragment fn by_primitive(@builtin(primitive_index) primitive: u32) -> @location(0) u32 { return primitive; }
//! expect color 47 57 67 0  48 0 1 2

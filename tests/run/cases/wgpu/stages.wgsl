//! option wgpu
enable draw_index;
//! texture views 2d-array rgba32uint 1x1x2
//! texture color 2d rgba32uint 1x1x1
//! texture depth 2d depth32float 1x1x1 f32 0.25
//! texture far 2d depth32float 1x1x1 f32 1
//! buffer runs 0
@group(0) @binding(0) var<storage, read_write> runs: atomic<u32>;
//! buffer seen_views 0 0
@group(0) @binding(1) var<storage, read_write> seen_views: array<atomic<u32>, 2>;

struct Corner { @builtin(position) position: vec4f, @location(0) @interpolate(flat) number: u32 }

@vertex fn in_view(@builtin(vertex_index) vertex: u32, @builtin(view_index) view: u32) -> Corner {
    return Corner(corner(vertex), view);
}

// Each stage notes its views as bits. Debian 12's lavapipe tells only the vertex shader of the second.
//! draw in_view shows_view colors=views views=2
//! expect seen_views 3 3|1
@fragment fn shows_view(given: Corner, @builtin(view_index) view: u32) -> @location(0) vec4u {
    atomicOr(&seen_views[0], 1u << given.number);
    atomicOr(&seen_views[1], 1u << view);
    return vec4u();
}

@vertex fn in_draw(@builtin(vertex_index) vertex: u32, @builtin(draw_index) draw: u32) -> Corner {
    return Corner(corner(vertex), 20 + draw);
}

//! draw in_draw shows_draw colors=color first_instance=5
//! expect color 20*4
//! assembly BuiltIn DrawIndex
@fragment fn shows_draw(given: Corner) -> @location(0) vec4u { return vec4(given.number); }

// The fragment is hidden. Its shader has an effect, so it runs unless the test is forced to come first.
//! draw cover late depth=depth
//! expect runs 1
@fragment fn late() { atomicAdd(&runs, 1); }

//! draw cover early depth=depth
//! expect runs 1
@fragment @early_depth_test(force) fn early() { atomicAdd(&runs, 1); }

//! draw cover farther depth=far
//! expect far f32 0.75
//! assembly OpExecutionMode %farther DepthGreater
@fragment @early_depth_test(greater_equal) fn farther() -> @builtin(frag_depth) f32 { return 0.75; }

//! draw cover same depth=far
//! expect far f32 0.5
//! assembly OpExecutionMode %same DepthUnchanged
@fragment @early_depth_test(unchanged) fn same() -> @builtin(frag_depth) f32 { return 0.5; }

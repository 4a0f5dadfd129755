// Not this one.

/// A light.
///
/// It is round.
struct Light {
    position: vec3f, // in the world
    radius: f32,
    @size(32) tint: vec4<f32>,
    /* How each
     * cascade sees it. */
    views: array<mat4x4f, SIDES>,
}
struct Scene { lights: array<Light> }
struct Flags { lit: bool }
alias Color = vec4f;
const SIDES = 2 * 3;
const UP = vec3(0, 1.0, 0);
const TABLE = array(1u, 2u);
override gain = 0.1;
@group(0) @binding(0) var<storage> scene: Scene;
@group(0) @binding(1) var albedo: texture_2d_array<f32>;
@group(0) @binding(2) var smoothly: sampler;

// Falls with the square.
fn fade(
    light: Light,
    at: vec3f,
) -> f32 {
    let d = distance(light.position, at);
    return light.radius / (d * d);
}

fn grow(p: ptr<function, Light>) { p.radius *= 2; (*p).tint.x = 1; }

@fragment
fn main(@builtin(position) position: vec4f, @location(0) @interpolate(flat) layer: u32) -> @location(0) Color {
    var sum = 0.0; // déjà 𝄞
    for (var i = 0u; i < 4; i++) {
        let sum = fade(scene.lights[i], position.xyz);
        let half = 0.5;
        _ = sum * half;
    }
    let max = modf(sum).fract;
    let flags = Flags(max > 1);
    return textureSample(albedo, smoothly, UP.xy, layer) * mix(sum, gain, (max + 1));
}
> hover struct ^Light
struct Light {
    position: vec3<f32>,
    radius: f32,
    @size(32) tint: vec4<f32>,
    views: array<mat4x4<f32>, 6>,
}
size 432, alignment 16

A light.

It is round.
> hover position^: vec3f
position: vec3<f32>
offset 0, size 12, alignment 16

in the world
> hover (32) ^tint
@size(32) tint: vec4<f32>
offset 16, size 32, alignment 16
> hover ^views
views: array<mat4x4<f32>, 6>
offset 48, size 384, alignment 16, stride 64

How each
cascade sees it.
> hover ^lights:
lights: array<Light>
offset 0, size 432 or more, alignment 16, stride 432
> hover ^lit:
lit: bool
> hover (0) ^Color
alias Color = vec4<f32>
size 16, alignment 16
> hover , ^SIDES
const SIDES: abstract-int = 6
> hover ^UP.xy
const UP: vec3<abstract-float> = vec3(0.0, 1.0, 0.0)
> hover UP.^xy
vec2<f32>
> hover ^TABLE
const TABLE: array<u32, 2> = array(1, 2)
> hover , ^gain
override gain: f32 = 0.1
> hover (^scene.
@group(0) @binding(0) var<storage> scene: Scene
size 432 or more, alignment 16
> hover = ^fade
fn fade(light: Light, at: vec3f) -> f32
Falls with the square.
> hover (^d * d)
let d: f32
> hover * ^half
let half: f32 = 0.5
> hover ^distance
fn distance(T, T) -> S, where T is S or vecN<S>, and S is f32 | f16
> hover ^mix
fn mix(T, T, T) -> T, where T is S or vecN<S>, and S is f32 | f16
fn mix(vecN<S>, vecN<S>, S) -> vecN<S>, where S is f32 | f16
> hover ^textureSample
fn textureSample(texture_1d<f32> | texture_2d<f32> | texture_2d_array<f32> | texture_3d<f32> | texture_cube<f32> | texture_cube_array<f32> | texture_depth_2d | texture_depth_2d_array | texture_depth_cube | texture_depth_cube_array, sampler, coords, [array_index], [offset]) -> vec4<S> | f32
> hover .^fract
f32
> hover at: ^vec3f
vec3<f32>
size 12, alignment 16
> hover builtin(^position
> hover @^fragment
> hover ^return light
> definition _ = ^sum
40:13 let sum
> definition modf(^sum
38:9 var sum
> definition light.^position
7:5 member position
> definition (^max + 1
44:9 let max
> definition ^distance
> references ^radius:
8:5 member radius
31:18 member radius
34:38 member radius
> references var ^sum
38:9 var sum
44:20 var sum
46:64 var sum
> references ^position.xyz
37:28 parameter position
40:41 parameter position
> references ^Light {
6:8 struct Light
14:30 struct Light
27:12 struct Light
34:26 struct Light
> references at: ^vec3f
7:15 type vec3f
28:9 type vec3f
> signatures distance(light.position, ^at
fn distance(T, «T») -> S, where T is S or vecN<S>, and S is f32 | f16
> signatures fade(^scene
fn fade(«light: Light», at: vec3f) -> f32
> signatures fade(scene.lights[i], position.x^yz
fn fade(light: Light, «at: vec3f») -> f32
> signatures UP.xy, ^layer
fn textureSample(texture_2d_array<f32>, sampler, coords: vec2<f32>, «array_index: i32 | u32», [offset: vec2<i32>]) -> vec4<f32>
> signatures (max + ^1)
fn mix(T, T, «T») -> T, where T is S or vecN<S>, and S is f32 | f16
fn mix(vecN<S>, vecN<S>, «S») -> vecN<S>, where S is f32 | f16
> signatures Flags(^max
Flags(«lit: bool»)
> signatures fn grow(^p
> completions _ = ^sum
half sum i layer position Light Scene Flags Color SIDES UP TABLE gain scene albedo smoothly fade grow main abs f16 let ...
> completions flags = ^Flags
max sum layer position Light Scene Flags Color SIDES UP TABLE gain scene albedo smoothly fade grow main abs f16 let ...
> completions let ^half
.
> completions light.^position
position radius tint views .
> completions p.^radius
position radius tint views .
> completions UP.x^y
x y z xy xyz xyx xyy r g b rg rgb .
> completions modf(sum).^
fract whole .
> completions @^fragment
align binding blend_src builtin compute fragment group id interpolate invariant location must_use size subgroup_size vertex workgroup_size diagnostic .
> completions builtin(^
position global_invocation_id local_invocation_id local_invocation_index workgroup_id num_workgroups vertex_index instance_index front_facing frag_depth sample_index sample_mask clip_distances primitive_index global_invocation_index workgroup_index subgroup_invocation_id subgroup_size subgroup_id num_subgroups barycentric_coord .
> completions interpolate(^
perspective linear flat .
> completions déj^à
.
> completions 0.5^
.
> completions alias Color = ^
Light Scene Flags Color SIDES UP TABLE gain scene albedo smoothly fade grow main abs f16 let ...
> completions (32) ti^nt
.
> completions tint: ^vec4
Light Scene Flags Color SIDES UP TABLE gain scene albedo smoothly fade grow main abs f16 let ...
> completions fn grow(^p
.
> completions var<sto^rage
function private workgroup uniform storage immediate .
> completions var<storage> ^scene
.
> symbols
6:8 struct Light
7:5 member position
8:5 member radius
9:15 member tint
12:5 member views
14:8 struct Scene
14:16 member lights
15:8 struct Flags
15:16 member lit
16:7 type Color
17:7 const SIDES
18:7 const UP
19:7 const TABLE
20:10 override gain
21:36 var scene
22:27 var albedo
23:27 var smoothly
26:4 function fade
34:4 function grow
37:4 function main
> types
17:7 const SIDES: abstract-int
18:7 const UP: vec3<abstract-float>
19:7 const TABLE: array<u32, 2>
20:10 override gain: f32
30:9 let d: f32
38:9 var sum: f32
39:14 var i: u32
40:13 let sum: f32
41:13 let half: f32
44:9 let max: f32
45:9 let flags: Flags

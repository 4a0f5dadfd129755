enable f16, ;
struct Vertex { position: vec3f, uv: vec2f }
struct Ruined { known: Vertex, other: Nowhere }

fn unfinished(v: Vertex, r: Ruined) -> f32 {
    let a = v.;
    let b = clamp(nothing, v.position., );
    let c = v.uv +;
    let d = v.uv * 2;
    let "e = 1;
    r.known.uv.;
    if d.x > 1 1 { let inner = v.uv; _ = inner; }
    break if true;
    continuing { }
    for (; d.; ) { let f = d; }
    return d.
}

fn vague() { nowhere().uv = 0x; var<function, ; }

fn unclosed() {
    if true {
        let g = sound(1);

fn sound(n: i32) -> vec2i {
    let twice = vec2(n * 2);
    return twice;
}

fn last(v: Vertex) { let h = sound(v.
> completions f16, ^;
f16 clip_distances dual_source_blending subgroups primitive_index subgroup_size_control .
> completions = 0x^
.
> completions var<function, ^
read read_write .
> completions a = v.^
position uv .
> completions v.position.^,
x y z xy xyz r g b rg rgb .
> completions r.known.uv.^
x y xy r g rg .
> completions r.^known
known other .
> completions (; d.^
x y xy r g rg .
> completions return d.^
x y xy r g rg .
> completions sound(v.^
position uv .
> completions c = v.uv +^
b a r v Vertex Ruined unfinished vague unclosed sound last abs f16 let ...
> signatures v.position., ^)
fn clamp(T, T, «T») -> T, where T is S or vecN<S>, and S is i32 | u32 | f32 | f16
> signatures sound(v.^
fn sound(«n: i32») -> vec2i
> hover _ = ^inner
let inner
> hover let ^c
let c
> hover r.^known
known: Vertex
> hover r.known.^uv
uv: vec2<f32>
offset 16, size 8, alignment 8
> hover return ^twice
let twice: vec2<i32>
> hover g = ^sound
fn sound(n: i32) -> vec2i
> references ^uv:
2:34 member uv
8:15 member uv
9:15 member uv
11:13 member uv
12:34 member uv
19:24 code uv
> symbols
2:8 struct Vertex
2:17 member position
2:34 member uv
3:8 struct Ruined
3:17 member known
3:32 member other
5:4 function unfinished
19:4 function vague
21:4 function unclosed
25:4 function sound
30:4 function last
> types
9:9 let d: vec2<f32>
23:13 let g: vec2<i32>
26:9 let twice: vec2<i32>

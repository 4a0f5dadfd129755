@if(ON) import package::forward::Surface;
@else import package::deferred::Surface;
import package::forward::make;

struct Box { surfaces: array<Surface, 2> }

fn shade(surface: Surface, box: ptr<function, Box>) {
    _ = surface.rough;
    let made = &make(lost, 1, 2);
    _ = (*made).tint.xy + box.surfaces[lost].tint.xy;
}
// file: forward.wesl
struct Surface { rough: f32, tint: vec3f }
fn make() -> Surface { return Surface(); }
// file: deferred.wesl
struct Surface { rough: f32, depth: f32 }
> references surface.^rough
8:17 code rough
> references deferred::^Surface
2:33 struct Surface
5:30 code Surface
7:19 code Surface
> references ^forward::make
1:25 module forward
3:17 module forward
> definition (*made).^tint
forward.wesl@29 member tint
> definition [lost].^tint
forward.wesl@29 member tint
> completions (*made).tint.^xy
x y z xy xyz xyx xyy r g b rg rgb .
> hover [lost].tint.^xy
vec2<f32>

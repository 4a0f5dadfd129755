import package::shapes::{Ball, area as size};
import lib::noise;
import lib::tones::*;
import package::shapes::unused;
@if(!ON) import package::shapes::coarse;

struct In {
    @builtin(position) at: vec4f,
    @if(!ON) @location(0) uv: vec2f,
    @if(ON) @location(1) ball_size: f32,
}

@if(ON) const steps = 8;
@else const steps = 2;

@fragment
fn main(in: In) -> @location(0) vec4f {
    var ball = Ball(1);
    @if(ON) let scale = in.ball_size;
    @else let scale = in.uv.x * coarse(ball.radius);
    @if(!ON) {
        let other = ball;
        ball.radius = other.radius + steps;
    }
    ball.radius *= scale * f32(constants::COUNT);
    return vec4(size(ball), noise::white(ball.radius), GREY, package::shapes::area(ball) * steps);
}
// file: shapes.wesl
struct Ball { radius: f32 }
// Of its shadow.
fn area(ball: Ball) -> f32 { return 3.14 * ball.radius * ball.radius; }
fn unused() {}
@if(!ON) fn coarse(x: f32) -> f32 { return floor(x); }
// file: lib/noise.wesl
public fn white(x: f32) -> f32 { return fract(x * hidden); }
const hidden = 43758.5;
// file: lib/tones.wesl
@!wildcardable;
const GREY = 0.5;
> hover (^size(
fn area(ball: Ball) -> f32
Of its shadow.
> hover shapes::^unused
fn unused()
> hover ^GREY
const GREY: abstract-float = 0.5
> hover ^noise::white
lib::noise
> hover constants::^COUNT
const COUNT: u32 = 4
> hover * ^steps)
const steps: abstract-int = 8
> hover in.^uv
@location(0) uv: vec2<f32>
offset 16, size 8, alignment 8
> hover let ^other
let other: Ball
> hover * ^coarse
fn coarse(x: f32) -> f32
> hover @if(^ON) const
> definition ^Ball(1)
shapes.wesl@7 struct Ball
> definition noise::^white
lib/noise.wesl@10 function white
> definition lib::^noise
lib/noise.wesl@0 module noise
> definition * ^coarse
shapes.wesl@145 function coarse
> definition *= ^scale
19:17 let scale
> references {Ball, ^area
1:32 function area
1:40 function size
26:17 function size
26:79 function area
> references ball.^radius *=
20:45 member radius
23:14 member radius
23:29 member radius
25:10 member radius
26:47 member radius
> references *= ^scale
19:17 let scale
20:15 let scale
25:20 let scale
> references * ^steps)
13:15 const steps
14:13 const steps
23:38 const steps
26:92 const steps
> references in.^uv
9:27 member uv
20:26 member uv
> references * ^coarse
5:34 function coarse
20:33 function coarse
> signatures white(^ball
fn white(«x: f32») -> f32
> completions import ^lib::noise
package super lib constants .
> completions lib::^noise
[lib/] .
> completions package::^shapes::unused
[] .
> completions {Ball, ^area
Ball area unused coarse [shapes] .
> completions noise::^white
white [lib/noise] .
> completions constants::^COUNT
COUNT .
> completions in.^ball_size
at ball_size .
> completions in.^uv
at uv .
> completions *= ^scale
scale ball in Ball size noise unused In steps main GREY abs f16 let package super lib constants ...
> completions = ^other.radius
other scale ball in Ball size noise unused coarse In steps main GREY abs f16 let package super lib constants ...
> completions @if(^ON) const
ON .
> removed
@if(!ON) import package::shapes::coarse;
@if(!ON) @location(0) uv: vec2f,
@else const steps = 2;
@else let scale = in.uv.x * coarse(ball.radius);
@if(!ON) {
        let other = ball;
        ball.radius = other.radius + steps;
    }
> symbols
7:8 struct In
8:24 member at
9:27 member uv
10:26 member ball_size
13:15 const steps
14:13 const steps
17:4 function main

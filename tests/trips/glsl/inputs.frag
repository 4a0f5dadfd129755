#version 450
//! buffer corner format=rg32float f32 0 0 -1 -1 3 -1 -1 3
//! buffer column0 format=rg32float f32 1 2 1 2 1 2 1 2
//! buffer column1 format=rg32float f32 3 4 3 4 3 4 3 4
//! buffer weight0 format=r32float f32 5*4
//! buffer weight1 format=r32float f32 6*4
//! buffer numbers format=rg32sint i32 1 -8 1 -8 1 -8 1 -8
//! texture first 2d rgba32float 2x2
//! texture second 2d rgba32float 2x2
//! texture third 2d rgba32sint 2x2
//! draw attributes inputs attributes=corner,column0,column1,weight0,weight1,numbers colors=first,second,third
//!   first_vertex=1 first_instance=5
//! expect first f32 1 3 4 4 _*12
struct Extra { vec2 shift; float weight; };
layout(location = 0) in mat2 turn;
layout(location = 2) in float weights[2];
layout(location = 4) in Block {
    flat ivec2 numbers;
    noperspective float across;
    Extra extra;
} passed;
layout(location = 0) out vec4 colors[2];
layout(location = 2) out ivec4 whole;

void main() {
    colors[0] = vec4(turn[0], turn[1]);
    colors[1] = vec4(weights[int(gl_FragCoord.x)], passed.across, passed.extra.shift * passed.extra.weight);
    whole = ivec4(passed.numbers, gl_FrontFacing, gl_FragCoord.w * 8);
}

import package :: util :: { noise , hash as mix_bits , } ;
import {a::b,c::d};
public import super::super::lights::Light;
import lygia::math::*;
@if(SHADOWS) import package::render::{shadows::{fetch_point_shadow, fetch_spot_shadow}, view_bindings as view, mesh_types::FLAGS};
@else import package::stubs::{fetch_point_shadow, // does nothing
  view};
@ ! wildcardable ;
@if(BINDLESS&&!WEBGL){
@group(constants::GROUP)@binding(0)var<storage>materials:array<package::Material>;
private fn slot()->u32{return 0;}
}
@elif(WEBGL){const slot=0;}
@else{}
public struct Vertex{@if(UV)@location(0)uv:vec2f,@location(1)@if(COLOR)color:vec4f}
@fragment @if(FORWARD) public fn main(@if(UV) uv:vec2f,@else position:vec4f){
@if(UV)let at=uv;@else let at=position.xy;
@if(DEBUG)*p=util::noise(at);@else(*p)=0;
@if(A)if a{}
@else{b();}
@if(A){a();}
// about the other branch
@else{b();}
switch a{@if(A)case package::ONE:{}default{}}
for(@if(A)var i=0;;){}
}

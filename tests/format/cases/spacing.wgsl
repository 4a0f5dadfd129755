enable f16,subgroups;requires readonly_and_readwrite_storage_textures ;
diagnostic ( off , derivative_uniformity ) ;
alias Row=array < vec4 < f32 > , 4 , > ;
const_assert(1<2);const_assert 2>1;
@id(0)override gain:f32=1.50e+0f;
@group( 0 )
@binding( 1 , )
var < storage , read_write > rows : array<array<vec2<u32>,2>>;
var<private>v:vec2<f32>=vec2<f32>(.5,5.,);
struct Empty{@builtin(position)@invariant position:vec4f,@location(0)@interpolate(flat,either)id:u32};
@must_use fn signs(a:i32,b:i32,p:ptr<function,i32>)->i32{
let c=a- -b+-a*-b- - -a;let d=a--b;let e=--a;let f=- --a;
let g=a* *&*p+(a& &b);
let h=!(a<b)&&!!(a>=b);let i=(~a<<2u)^(b>>1u);
* p = 1 ; ( * p ) ++ ; * p -- ; *p<<=1u; _=& rows [ 0 ] [ 1 ] . x;
let j=bitcast<u32>(a)>0x1Fu;let k=1 .x;
return-((a));}
@compute

@workgroup_size(8,8)fn blocks()
{


for(var i=0;i<4;i++){}
for(;;){break;};;
for(var i=4;;i--){continue;}
while(true){

}
if true{}else if(false){discard;}
else
{return;}



loop{continuing{break if(true);}}
switch(1){case 1,2:{}case 3,default{{}}}
@diagnostic(off,derivative_uniformity)switch 2@diagnostic(info,a.b){default:{;}}

}
const after=1;

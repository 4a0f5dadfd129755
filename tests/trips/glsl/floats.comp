#version 450
//! buffer b0 f32 5.5 -5.5 2.5 -0.75  2 2 -2 -0.5  u32 0x7fc00000 0x7f800000 0xff800000 0x3f800000
//! buffer b1 0*128
//! dispatch floats
//! expect b1 f32 1.5 0.5 -1.5 -0.25 _*124
layout(binding = 0) readonly buffer Given { vec4 x; vec4 y; vec4 odd; };
layout(binding = 1) writeonly buffer Results { vec4 results[]; };
int count = 0;

void put(vec4 value) { results[count++] = value; }
// For results whose last bits may differ.
void put_rough(vec4 value) { put(round(value * 64) + 1000); }

void main() {
    put(mod(x, y));
    put(mod(x, y.z));
    put(vec4(isnan(odd)));
    put(vec4(isinf(odd)));
    put(vec4(isnan(odd.x), isinf(odd.z), isnan(x.x), isinf(x.x)));
    put(vec4(notEqual(odd, odd.xzzw)) + 2 * vec4(not(lessThan(odd, x))));
    put(vec4(!(odd.x >= 1), odd.x != 1, odd.x == odd.x, x != y));
    put(roundEven(x) + 10 * trunc(x) + 100 * ceil(x) + 1000 * floor(x));
    put(fract(x) + sign(y));
    vec4 whole;
    put(modf(x, whole));
    put(whole + 100);
    ivec4 exponent;
    put(frexp(x, exponent));
    put(ldexp(y, exponent));
    put(mix(x, y, greaterThan(x, y)) + mix(x, y, 0.25));
    put(clamp(x, -1.0, 3.0) + step(0.0, y) + min(x, 1.0) + max(y, 0.0));
    put(fma(x, y, x));
    put(vec4(ivec4(x)) + vec4(uvec4(abs(x))) * 10);
    put(vec4(cross(x.xyz, y.xyz), dot(x, y)));
    put(reflect(x, vec4(0, 1, 0, 0)) + faceforward(x, y, x));
    put(vec4(normalize(x.y), length(x.y), reflect(x.x, y.x), faceforward(x.x, y.z, x.z)));
    put_rough(vec4(refract(0.5 * y.w, 1.0, 0.5), distance(x.x, y.x), smoothstep(6.0, 8.0, x.x + 1), atan(x.y, y.z)));
    put_rough(smoothstep(-6.0, 6.0, x) + sin(radians(x)) + pow(abs(x), y) + inversesqrt(abs(y)));
    put(vec4(unpackHalf2x16(packHalf2x16(x.xy)), floatBitsToInt(x.z) >> 20, uintBitsToFloat(floatBitsToUint(y.x) + 0x800000u)));
    put_rough(unpackSnorm4x8(packSnorm4x8(x / 8)) + unpackUnorm4x8(packUnorm4x8(abs(y) / 2.5)));
}

#version 450
//! buffer b0 i32 7 -7 -2147483648 2147483647  u32 3 0xfffffffe 0x80000000 0x12345678
//! buffer b1 0*96
//! dispatch integers
//! expect b1 i32 2 -2 _*94
layout(binding = 0) readonly buffer Given { ivec4 i; uvec4 u; };
layout(binding = 1) writeonly buffer Results { uvec4 results[]; };
int count = 0;

void put(uvec4 value) { results[count++] = value; }
void put(ivec4 value) { put(uvec4(value)); }

void main() {
    put(i / int(u.x));
    put((i & 0xffff) % int(u.x));
    put(u / u.x + u % 7);
    put(i >> u.x);
    put(u >> i.x ^ u << ivec4(0, 1, 2, 31));
    put(i + u);
    put(-u * i);
    put(uvec4(lessThan(i, ivec4(u))) + 2 * uvec4(lessThan(uvec4(i), u)));
    put(abs(i) + sign(i));
    put(min(i, 3) ^ ivec4(max(u, 5u)) ^ clamp(i, -3, 4));
    put(findMSB(i) + 100 * findMSB(u) + 10000 * findLSB(u));
    put(bitCount(i) + bitfieldReverse(i));
    put(bitfieldExtract(i, 1, int(u.x)) + ivec4(bitfieldExtract(u, i.x, 9)));
    put(bitfieldInsert(u, u.wzyx, i.x, 10));
    uvec4 high, low;
    put(uaddCarry(u, u.yyzw, high));
    put(high);
    put(usubBorrow(u, u.wzyx, high) + high * 1000);
    umulExtended(u, u.wyyw, high, low);
    put(high);
    put(low);
    ivec4 signed_high, signed_low;
    imulExtended(i, i.yzzw, signed_high, signed_low);
    put(signed_high);
    put(signed_low);
    put(ivec4(any(equal(u, uvec4(3))), all(bvec4(i)), (i.x > 0) ^^ (i.y > 0), i.xy == ivec2(7, -7)));
    put(ivec4(int(u.y), -2147483647 - 1, uint(i.y) / 2, 0x7fffffff + i.x));
}

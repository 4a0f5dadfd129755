// An offset is limited to 32, and a count to what is left.

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(extractBits(0xabcd1234u, hide_u(8), hide_u(8))); //= 0x12
    put_u(extractBits(0xabcd1234u, hide_u(24), hide_u(16))); //= 0xab
    put_u(extractBits(0xabcd1234u, hide_u(40), 8)); //= 0
    put_u(extractBits(0xabcd1234u, 4, hide_u(0xffffffff))); //= 0xabcd123
    put_2i(extractBits(vec2i(0xf0, -0x10000000), hide_u(4), 4)); //= -1 0
    put_i(extractBits(-0x10000000i, hide_u(28), hide_u(9))); //= -1
    put_u(insertBits(0u, 0xffffu, hide_u(24), hide_u(16))); //= 0xff000000
    put_u(insertBits(5u, 0xffffu, hide_u(33), hide_u(1))); //= 5

    let signed = vec4(hide_i(0), -1, 8, -9);
    put_4i(firstLeadingBit(signed)); //= -1 -1 3 3
    put_4i(firstTrailingBit(signed)); //= -1 0 3 0
    put_4i(countLeadingZeros(signed)); //= 32 0 28 0
    put_4i(countTrailingZeros(signed)); //= 32 0 3 0
    put_4i(countOneBits(signed)); //= 0 32 1 31
    put_4u(firstLeadingBit(vec4u(signed))); //= 0xffffffff 31 3 31
    put_u(reverseBits(hide_u(6))); //= 0x60000000
}

#version 450
// Barriers under conditions that are uniform, though WGSL's analysis cannot tell without help.
//! buffer b0 0*8
//! buffer b1 3
//! dispatch barriers
//! expect b0 36 _*7
layout(local_size_x = 8) in;
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Given { uint rounds; };
shared uint sums[8];
shared uint limit;

void add_neighbour(uint index, uint distance) {
    uint other = index + distance < 8 ? sums[index + distance] : 0;
    barrier();
    sums[index] += other;
    barrier();
}

void main() {
    uint index = gl_LocalInvocationID.x;
    sums[index] = index + 1;
    if (index == 0)
        limit = rounds;
    barrier();
    for (uint round = 0; round < limit; round++)
        add_neighbour(index, 1u << round);
    if (sums[0] < 10)
        return;
    barrier();
    results[index] = sums[index];
}

#version 450
//! buffer b0 0 0 100 0 0xffffffff 0 0 5  0*8
//! buffer b1 0*8
//! dispatch atomics groups=2
//! expect b0 16 _*15
layout(local_size_x = 4, local_size_y = 2) in;
struct Bin { uint count; int balance; };
layout(binding = 0) buffer Totals {
    uint count;
    int sum;
    int least;
    uint greatest;
    uint all_bits;
    uint any_bits;
    uint odd_bits;
    uint once;
    Bin bins[];
} totals;
layout(binding = 1) buffer Results { uint results[]; };
shared uint tickets;
shared Bin shared_bins[2];

void main() {
    uint index = gl_LocalInvocationIndex;
    if (index == 0) {
        tickets = 0;
        shared_bins = Bin[2](Bin(1, 2), Bin(3, 4));
    }
    barrier();
    atomicAdd(totals.count, 1);
    atomicAdd(totals.sum, -int(index));
    atomicMin(totals.least, 3 - int(index));
    atomicMax(totals.greatest, 0u - index);
    atomicAnd(totals.all_bits, ~(1u << index));
    atomicOr(totals.any_bits, 1u << (index + gl_WorkGroupID.x * 8));
    atomicXor(totals.odd_bits, gl_GlobalInvocationID.x * 37 + index);
    if (atomicCompSwap(totals.once, 5, 9) == 5)
        results[7] += 1;
    atomicAdd(totals.bins[index % 3].count, index);
    atomicAdd(tickets, 2);
    atomicMax(shared_bins[index & 1].balance, int(index));
    memoryBarrierShared();
    barrier();
    if (index == 0) {
        Bin copy = shared_bins[1];
        results[gl_WorkGroupID.x * 3] = atomicExchange(tickets, 1) + tickets * 100;
        results[gl_WorkGroupID.x * 3 + 1] = copy.count * 100 + uint(copy.balance);
        results[gl_WorkGroupID.x * 3 + 2] = gl_NumWorkGroups.x;
        if (gl_WorkGroupID.x == 0)
            totals.bins[3] = copy;
    }
}

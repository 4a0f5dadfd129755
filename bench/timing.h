// What the benchmark's programs share.

#ifndef TINGE_BENCH_TIMING_H
#define TINGE_BENCH_TIMING_H

#include <time.h>

// For callgrind's --toggle-collect.
#define MEASURED __attribute__((noinline, used))

static inline long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

#endif

#version 450
//! buffer b0 0*128
//! dispatch loops
//! expect b0 101 _*127
layout(local_size_x = 16) in;
layout(binding = 0) buffer Results { ivec4 results[]; };
int calls = 0;

int find(int wanted) {
    for (int i = 1; i < 5; i++)
        for (int j = 1; j < 5; j++) {
            int k = 0;
            while (true) {
                if (i * j + k == wanted) return i * 100 + j + k * 10;
                if (++k > 1) break;
            }
            if (j > i) break;
        }
    return -1;
}

// Each value takes another's old one, so the order of the copies matters.
int rotate(int count) {
    int a = 1, b = 2, c = 3;
    for (int i = 0; i < count; i++) {
        int held = a;
        a = b;
        b = c;
        c = held;
        if (i == 9) break;
    }
    return a * 100 + b * 10 + c;
}

// What is returned is the value from before the last pass.
int previous(int count) {
    int now = 0, before;
    do {
        before = now;
        now += 3;
        if (now % 2 == 0) continue;
        now++;
    } while (now < count);
    return before;
}

bool counted(bool value) { calls++; return value; }

int conditions(int n) {
    int trace = 0;
    for (int i = 0, j = n; counted(i < j) && (counted(i < 3) || j % 2 == 0); i++, j -= i > 1 ? 2 : 1) {
        if (i == 1 && counted(n > 7)) continue;
        trace = trace * 5 + j;
    }
    return trace;
}

void split(int n, out int low, inout int high) {
    low = n & 3;
    if (low == 0) return;
    while (n-- > 12) high++;
    high += n;
}

int once(int n) {
    do {
        if (n < 3) break;
        n *= 2;
        if (n > 20) continue;
        n++;
    } while (false);
    return n;
}

void main() {
    int n = int(gl_LocalInvocationIndex);
    results[n] = ivec4(find(n + 1), rotate(n), previous(n), conditions(n));
    ivec2 parts = ivec2(5);
    split(n, parts.y, parts.x);
    int list[4] = int[](1, 2, 3, 4);
    int at = n & 1;
    list[at++] += at++ * 10;
    results[16 + n] = ivec4(calls + list[0] * 100 + list[1] * 10000, parts, once(n));
}

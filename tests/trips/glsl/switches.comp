#version 450
//! buffer b0 0*64
//! dispatch switches
//! expect b0 123 _*63
layout(local_size_x = 16) in;
layout(binding = 0) buffer Results { ivec4 results[]; };

int falling(int choice) {
    int trace = 0;
    switch (choice) {
    case 0: trace = trace * 10 + 1;
    case 1: trace = trace * 10 + 2;
    case 2: trace = trace * 10 + 3; break;
    case 3:
    case 4: if (choice == 4) break; trace = 4;
    default: trace = trace * 10 + 5;
    case 6: trace = trace * 10 + 6; if (choice == 7) return -trace;
    case -1:
    case 9: trace = trace * 10 + 7;
    }
    return trace;
}

int in_loop(uint choice) {
    int trace = 0;
    for (uint i = 0; i < 4; i++) {
        switch ((choice + i) % 6) {
        case 0: trace += 1; if (i == 1) continue;
        case 1: trace *= 3; break;
        case 2: continue;
        case 3: if (i == 2) return trace + 1000;
        case 4:
            for (int j = 0; j < 3; j++) {
                if (j == i) break;
                trace += j;
            }
        }
        trace += 7;
    }
    return trace;
}

int nested(int choice) {
    int trace = 1;
    switch (choice & 3) {
    case 0:
        switch (choice >> 2) {
        case 0: trace += 2;
        case 1: trace *= 5; break;
        case 2: return 99;
        }
    case 1: trace += 11; break;
    case 2: { int local = choice * 2; trace -= local; }
    }
    switch (choice) { default: if (choice > 8) break; trace += 100; }
    return trace;
}

void main() {
    int index = int(gl_LocalInvocationIndex);
    results[index] = ivec4(falling(index), falling(-index), in_loop(index), nested(index));
}

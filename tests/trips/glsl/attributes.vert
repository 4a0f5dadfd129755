#version 450
struct Extra { vec2 shift; float weight; };
layout(location = 0) in vec2 corner;
layout(location = 1) in mat2 turn;
layout(location = 3) in float weights[2];
layout(location = 5) in ivec2 numbers;
layout(location = 0) out mat2 passed_turn;
layout(location = 2) out float passed_weights[2];
layout(location = 4) out Block {
    flat ivec2 numbers;
    noperspective float across;
    Extra extra;
} passed;
invariant gl_Position;

void pass_weights() {
    for (int i = 0; i < 2; i++)
        passed_weights[i] = weights[1 - i];
}

void main() {
    gl_Position = vec4(corner * 2, 1, 2);
    gl_PointSize = 1;
    passed_turn = transpose(turn);
    passed_turn[1].x += gl_Position.w;
    pass_weights();
    passed.numbers = numbers + ivec2(gl_VertexIndex, gl_InstanceIndex);
    passed.across = corner.x;
    passed.extra = Extra(turn[numbers.x], weights[numbers.x]);
}

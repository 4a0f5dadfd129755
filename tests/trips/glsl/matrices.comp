#version 450
// Each determinant is a power of two, so nothing rounds.
//! buffer b0 f32 2 1 4 3  1 2 0 0 0 2 1 0 3 4 1 0  1 2 0 1 0 1 3 2 2 4 1 1 1 3 3 7
//! buffer b1 0*80
//! dispatch matrices
//! expect b1 f32 1.5 -0.5 -2 1 _*76
layout(binding = 0) readonly buffer Given { mat2 two; mat3 three; mat4 four; };
layout(binding = 1) writeonly buffer Results {
    mat2 inverse_two;
    mat3 inverse_three;
    mat4 inverse_four;
    vec4 determinants;
    mat2x4 outer;
    mat2 by_parts;
    mat2 quotient;
    mat3 cut;
    mat4 widened;
};

void main() {
    inverse_two = inverse(two);
    inverse_three = inverse(three);
    inverse_four = inverse(four);
    determinants = vec4(determinant(two), determinant(three), determinant(four), float(two == transpose(two)));
    outer = outerProduct(four[1], two[1]);
    by_parts = matrixCompMult(two, transpose(two)) + 1;
    quotient = -two / 4;
    cut = mat3(four) * three - mat3(2);
    widened = mat4(two);
}

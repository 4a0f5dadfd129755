// options: must_compile
enable f16;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18;
const_assert all(cross(vec3(1.0, 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3));
const_assert distance(vec2(1.0, 1), vec2(4, 5)) == 5;
const_assert all(reflect(vec2(1.0, -1), vec2(0, 1)) == vec2(1, 1));
const_assert all(refract(vec2(0.0, -1), vec2(0, 1), 0.5) == vec2(0, -1));
const_assert all(refract(vec2(1.0, 0), vec2(0, 1), 2) == vec2(0, 0));
const_assert all(faceForward(vec2(1.0, 2), vec2(1, 0), vec2(1, 0)) == vec2(-1, -2));
const_assert mat2x2h(mat2x2f(1, 2, 3, 4))[1].x == 3;

@group(0) @binding(0) var<storage, read_write> m: mat3x3f;
@compute @workgroup_size(1) fn main() {
    m = mat3x3f(mat3x3h(m) * f16(determinant(m)));
    m[0] = refract(cross(m[1], m[2]), faceForward(m[0], m[1], m[2]), distance(m[0], m[1]));
}

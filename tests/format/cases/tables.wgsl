const on_one_line = mat2x2f(1, 0, 0, 1);
const identity = mat2x2f(1, 0,
  0, 1);
const points = mat3x3f(
3.2406, -1.5372, -0.4986,
-0.9689, 1.8758, 0.04,
.0557, -10.204, 1.
);
const corners = array(vec2(-1.0, -1.0), vec2(1.0, -1.0),
  vec2(-1.0, 1.0), vec2<f32>(0.25, 1.0));
const remarked = array<u32, 6>(
  1u, 20u, 300u, // rising

  // falling
  0x400, 50u, 6u // to the end
);
const commas_first = array(1, 2
  , 30, 40);
const of_a_struct = Weights(1, 2,
  3, 4);
const not_a_table = vec3(1,
  2,
  3);
const primes = array(2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103, 107, 109, 113, 127, 131);
const rows_too_wide = array(
  0.015625, 0.140625, 0.265625, 0.390625, 0.515625, 0.640625, 0.765625, 0.890625, 0.03125, 0.15625, 0.28125, 0.40625,
  0.046875, 0.171875, 0.296875, 0.421875, 0.546875, 0.671875, 0.796875, 0.921875, 0.0625, 0.1875, 0.3125, 0.4375);
const nested = array(array(1, 2,
  3, 4), array(5, 6, 7, 8));
fn matrices() {
  let rotation = Matrix3x3(cos(a), -sin(a), 0.0,
    sin(a), cos(a), 0.0,
    0.0, 0.0, 1.0);
  let frame = mat3x3f(
    tangent,
    bitangent,
    normal);
  let by_columns = mat3x2f(scale.x * cos(angle), scale.x * sin(angle), -scale.y * sin(angle), scale.y * cos(angle), offset.x, offset.y);
  let by_elements = array(sample_at(uv + texel.xy), sample_at(uv - texel.xy), sample_at(uv + texel.yx), sample_at(uv - texel.yx));
}

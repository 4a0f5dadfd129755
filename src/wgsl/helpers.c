// Functions that other shading languages have and WGSL lacks. It has no overloading, so a name ends with a
// type.

#include "wgsl/parts.h"

typedef struct WgslHelperText {
    const char *name;
    const char *definition; // a template, from after the name
} WgslHelperText;

// By the bits, since WGSL lets a compiler assume that no float is a NaN or infinite.
#define WGSL_FLOAT_TEST(comparison) \
    "(x: $A) -> $T {\n    return (bitcast<$U>($F(x)) & $U(0x7fffffff)) " comparison " $U(0x7f800000);\n}\n"

static const WgslHelperText wgsl_helpers[] = {
    [HELPER_FLOORED_MOD] = {"mod", "(x: $T, y: $T) -> $T {\n    return x - y * floor(x / y);\n}\n"},
    [HELPER_SIGNED_MOD] = {"mod", "(x: $T, y: $T) -> $T {\n"
                                  "    let rest = x % y;\n"
                                  "    return select(rest, rest + y, (rest != $T()) & ((rest ^ y) < $T()));\n"
                                  "}\n"},
    [HELPER_IS_NAN] = {"isnan", WGSL_FLOAT_TEST(">")},
    [HELPER_IS_INF] = {"isinf", WGSL_FLOAT_TEST("==")},
    [HELPER_INVERSE] = {"inverse", NULL},
    [HELPER_HIGH_PRODUCT] = {"mul_high",
                             "(x: $U, y: $U) -> $U {\n"
                             "    let half = $U(16);\n"
                             "    let mask = $U(0xffff);\n"
                             "    let low = (x & mask) * (y & mask);\n"
                             "    let first = (x >> half) * (y & mask) + (low >> half);\n"
                             "    let second = (x & mask) * (y >> half) + (first & mask);\n"
                             "    return (x >> half) * (y >> half) + (first >> half) + (second >> half);\n"
                             "}\n"},
    [HELPER_SIGNED_HIGH_PRODUCT] =
        {"mul_high", "(x: $I, y: $I) -> $I {\n"
                     "    let half = $U(16);\n"
                     "    let mask = $I(0xffff);\n"
                     "    let low = $I($U((x & mask) * (y & mask)) >> half);\n"
                     "    let first = (x >> half) * (y & mask) + low;\n"
                     "    let second = (x & mask) * (y >> half) + (first & mask);\n"
                     "    return (x >> half) * (y >> half) + (first >> half) + (second >> half);\n"
                     "}\n"},
};

// By the number of columns. Each divides the adjugate by the determinant.
static const char *const wgsl_inverses[] = {
    [2] = "(m: $T) -> $T {\n"
          "    return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));\n"
          "}\n",
    [3] = "(m: $T) -> $T {\n"
          "    let rows = $T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
          "    return transpose(rows) * (1.0 / dot(rows[0], m[0]));\n"
          "}\n",
    [4] = "(m: $T) -> $T {\n"
          "    let s = cross(m[0].xyz, m[1].xyz);\n"
          "    let t = cross(m[2].xyz, m[3].xyz);\n"
          "    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;\n"
          "    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;\n"
          "    let rows = $T(\n"
          "        vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),\n"
          "        vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),\n"
          "        vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),\n"
          "        vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),\n"
          "    );\n"
          "    return transpose(rows) * (1.0 / (dot(s, v) + dot(t, u)));\n"
          "}\n",
};

static void say_wgsl_helper_name(Scribe *scribe, const Inst *inst) {
    say(scribe, "tinge_");
    say(scribe, wgsl_helpers[inst->callee].name);
    say_template(scribe, inst, "_$A");
}

void say_wgsl_helper_call(Scribe *scribe, const Inst *inst) {
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, "fn ");
    say_wgsl_helper_name(scribe, inst);
    say_template(scribe, inst,
                 inst->callee == HELPER_INVERSE ? wgsl_inverses[type_at(scribe->pool, inst->type)->count]
                                                : wgsl_helpers[inst->callee].definition);
    end_helper(scribe, &aside);
    say_wgsl_helper_name(scribe, inst);
    say_arguments(scribe, inst->operands, inst->count);
}

// Programs aimed at each step that is not linear in the source. `n` is small enough for a quick test;
// `limit_tests --measure` raises it until the source has 4 MiB.

#include "cases.h"

#define TOO_COMPLEX .refusal = "too complex"
#define TOO_LONG .refusal = "too many instructions"
#define TOO_LARGE .refusal = "needs too much memory"

// Makes 2^14 copies of a function.
#define FORKED "`14:p#: ptr<workgroup, u32>,'"
#define FORKS(leaf_body)                                                                   \
    "var<workgroup> a: u32; var<workgroup> b: u32; fn g0(" FORKED ") { o++;" leaf_body "}" \
    "`14:fn g?(" FORKED ") { g#(`13:p?,' &a); g#(`13:p?,' &b); }'" MAIN("g14(`14:&a,');")

const Case heavy_cases[] = {
    // ---- Dense text ----
    {"open_parentheses", MAIN("o = `N:('"), 100000, .refusal = "the limit is 512"},
    {"semicolons", MAIN("`N:;'"), .n = 100000},
    {"empty_blocks", MAIN("`N:{}'"), .n = 100000},
    {"dense_sum", MAIN("o = `N:o+'o;"), 100000, .warnings = 1, SLOW},
    {"dense_negations", MAIN("var a = o; `N:a = `500:~'a;' o = a;"), 200, SLOW, .warnings = 1},
    {"dense_divisions", MAIN("var a = i32(o); a = `N:a%'a; o = u32(a);"), 20000, .warnings = 1, SLOW},
    {"dense_conjunction",
     MAIN("var a = o > 1; a = `N:a&&'a; workgroupBarrier(); if 1 > 0 { workgroupBarrier(); }"), 20000,
     .warnings = 1},
    {"dense_matrix_products", "const m = mat4x4f(`16:0.25,'); const p = `N:m*'m;" MAIN(""), 20000,
     .warnings = 1},
    {"dense_new_matrices", "const m = mat4x4(`16:#.1,'); const p = `N:m+'m;" MAIN(""), 20000, .warnings = 1},
    {"dense_new_vectors", "const m = vec4(`4:#.1,'); const p = `N:m+'m;" MAIN(""), 20000, .warnings = 1},
    {"dense_new_scalars", "const m = 0.1; const p = `N:m+'m;" MAIN(""), 20000, .warnings = 1},
    {"template_candidates", MAIN("o = `N:o<'o;"), 100000, .refusal = "needs parentheses"},
    {"nested_comments", "`N:/*'`N:*/'" MAIN(""), .n = 100000},
    {"long_number", MAIN("_ = 0.`N:3';"), .n = 100000},
    {"tiny_numbers", MAIN("`N:_=`200:3e-320+'0;'"), .n = 50},
    {"huge_numbers", MAIN("`N:_=`100:9e307-9e307+'0;'"), .n = 50},
    {"halfway_numbers", MAIN("`N:_=`100:9007199254740993e-310+'0;'"), .n = 50},
    {"remainders_of_far_numbers", "const a = 1e300; const b = 3e-8;" MAIN("`N:_=`200:a%b+'0;'"), .n = 50},
    {"remainders_of_far_vectors", "const a = vec4(1e300); const b = 3e-8;" MAIN("`N:_=`200:a%b+'0;'"),
     .n = 10},
    {"costly_functions", "const a = vec4(1e300);" MAIN("`N:_=`200:tan(a)+'0;'"), .n = 10},
    {"nested_templates", MAIN("`N:_ = `120:bitcast<array<u32, 1 + 0 * '1`120:>>(1)';'"), 1,
     .refusal = "'bitcast' gives"},

    // ---- Messages ----
    {"errors_up_to_the_limit", MAIN("`N:o = nothing;'"), 100, .refusal = "unknown name", .errors = 100},
    {"errors_past_the_limit", MAIN("`N:o = nothing;'"), 101,
     .refusal = "too many errors: stopping at the limit of 100"},
    {"errors_on_one_line", MAIN("`N:o = nothing;'"), 5000, .refusal = "unknown name", .errors = 101},
    {"warnings_on_one_line", "`N:diagnostic(off, rule#);'" MAIN(""), 5000, .warnings = 100},
    {"misspelt_members",
     "struct S { `16000:`40:m'#: u32,' } var<private> s: S;" MAIN("`N:_ = s.`40:m'xyz#;'"), 200,
     .refusal = "has no member"},
    {"misspelt_names", "`5000:const `40:m'# = 1;'" MAIN("`6000:let `40:m'a# = 1;' `N:_ = `40:m'xyz#;'"), 200,
     .refusal = "unknown name"},
    {"unclosed_blocks", MAIN("`250:{' o = ; `N:;'"), 100000, .refusal = "expected an expression"},
    {"unclosed_blocks_after_an_error", "fn f() `250:{' o o { `N:,'", 100000,
     .refusal = "the type follows the name"},
    {"long_types_in_errors",
     "struct " LONG_NAME " { a: u32 } alias A = `250:array<'" LONG_NAME "`250:, 1>';" MAIN("`N:o = A();'"),
     200, .refusal = "must be 'u32'"},
    {"warnings_through_a_call_chain",
     "diagnostic(warning, derivative_uniformity); var<private> v: f32; fn g0() -> f32 { return v; }"
     "`N:fn g?() -> f32 { return g#(); }' @fragment fn main() { `N:if g\\() > 0 { _ = dpdx(1.0); }' }",
     10000, .warnings = 100},

    // ---- Constants and types ----
    {"converting_a_table",
     "const t = array(`30000:#,');" MAIN("`N:{let a: array<u32, 30000> = t; let b = t;}'"), 2000,
     TOO_COMPLEX},
    {"converting_a_tree",
     "const t = array(`4:array(`4:array(`4:array(#, $),'),'),'); const c0 = t; `18:const c? = array(c#, c#);'"
     "alias U = `18:array<' array<array<array<array<u32, 2>, 4>, 4>, 4> `18:, 2>'; fn f(a: U) {}" MAIN(
         "`N:{f(c18); let b = c18;}'"),
     .n = 2000, .warnings = 1},
    {"converting_deep_constants", "const c = `250:array(' 1 `250:)';" MAIN("var a = c; `N:a=c;'"), 200000,
     TOO_COMPLEX},
    {"alternating_members",
     "struct A { `16000:m#: u32,' } struct B { `16000:m#: u32,' } const a = A(); const b = B();" MAIN(
         "`N:_=a.m15999+b.m15999;'"),
     10000, TOO_COMPLEX},
    {"members_of_a_deep_type",
     "alias A = " DEEP_ARRAY
     "; `N:struct S# { `1000:m#:A,' } @group(1) @binding(#) var<storage> s#: S#;'" MAIN(
         "`N:o = s#.m0" DEEP_PATH ";'"),
     2, TOO_COMPLEX},

    // ---- Memory that is copied or zeroed ----
    {"loading_doubling_structs", DOUBLING_STRUCTS STORAGE "s: S28;" MAIN("`N:_ = s;'"), 1, TOO_LONG},
    {"storing_doubling_structs", DOUBLING_STRUCTS STORAGE "s: S28;" MAIN("`N:s = S28();'"), 1, TOO_LONG},
    {"zeroing_doubling_structs",
     "struct S0 { a: array<u32, 17> } `24:struct S? { a: S#, b: S# }' struct T0 { a: S24 } `220:struct T? { "
     "a: T# }'"
     "var<workgroup> w: T220;" MAIN("`N:_ = &w;'"),
     1, TOO_LONG},
    {"reloading_a_struct", "struct S { `1000:m#: vec4f,' }" UNIFORM "s: S;" MAIN("`N:_=s;'"), 20000,
     TOO_COMPLEX},
    {"stores_down_a_deep_path", MAIN("var a: " DEEP_ARRAY "; let p = &a" DEEP_PATH "; `N:*p=1;'"), 10000,
     TOO_COMPLEX},
    {"loads_down_a_deep_path", MAIN("var a: " DEEP_ARRAY "; let p = &a" DEEP_PATH "; `N:_=*p;'"), 100000,
     TOO_COMPLEX},
    {"shared_loads_down_a_deep_path",
     STORAGE "a: " DEEP_ARRAY ";" MAIN("let p = &a" DEEP_PATH "; `N:*p=*p;'"), .n = 1000, .warnings = 1,
     REFUSED(IN_HLSL, "too complex")},
    {"raw_loads_down_a_deep_path", UNIFORM "a: " DEEP_ARRAY ";" MAIN("let p = &a" DEEP_PATH "; `N:_=*p;'"),
     100000, TOO_COMPLEX},
    {"column_loads_down_a_deep_path",
     UNIFORM "a: `250:array<' mat2x2f `250:, 1>';" MAIN("let p = &a" DEEP_PATH "; `N:_=*p;'"), 100000,
     TOO_COMPLEX},
    {"long_access_chains",
     STORAGE "a: `250:array<' array<u32, 9> `250:, 1>';" MAIN("let p = &a" DEEP_PATH "; `N:p[o]++;'"), 150000,
     TOO_COMPLEX},
    {"external_texture_loads",
     "@group(1) @binding(0) var t: texture_external;" MAIN(
         "let c = vec2(o); `N:o = u32(textureLoad(t, c).x);'"),
     30000, TOO_LONG},

    // ---- Functions that are copied for their pointer arguments ----
    {"forking_calls", FORKS("`N:o++;'"), 100, TOO_COMPLEX},
    {"forking_calls_with_long_lists", FORKS("`N:_ = array(`30000:1,'o);'"), 1, TOO_COMPLEX},
    {"forking_calls_with_many_cases", FORKS("`N:switch o { case `16000:#,' {} default {} }'"), 1,
     TOO_COMPLEX},
    {"forking_calls_with_long_names", FORKS("`N:{ let " LONG_NAME " = o + 1; o = " LONG_NAME "; }'"), 4,
     TOO_COMPLEX},
    {"forking_calls_with_overrides", "override k = 1u;" FORKS("_ = `N:k+'k;"), 10000, TOO_COMPLEX,
     .options = {.spec_constants = true}},

    // ---- Control flow ----
    {"reads_deep_in_loops",
     MAIN("var a = o; `250:loop {' `N:_ = array(`2000:a, ');' `250:if o > 0 { break; } }'"), 10,
     .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"counter_reads_deep_in_loops",
     MAIN("for (var a = 0; a < 9; a++) { `250:loop {' `N:_ = array(`2000:a, ');' `250:if o > 0 { break; } }' "
          "}"),
     200, TOO_COMPLEX},
    {"counted_loops_around_much",
     MAIN("var a = o; `250:for (var i = 0; i < 9; i++) { i += 0;' `N:_ = array(`2000:a, ');' `250:}'"), 10,
     .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"breaks_deep_in_branches",
     MAIN("let c = 1 > 0; var a = 1; loop { workgroupBarrier(); `990:if c { a++; } else ' { `N:if c{break;}' "
          "} break; }"),
     20000, .warnings = 1, SLOW},
    {"writes_deep_in_branches",
     MAIN("let c = 1 > 0; var a = 1; `990:if c { workgroupBarrier(); } else ' { `N:a=1;' }"), 50000,
     TOO_COMPLEX},
    {"returns_deep_in_loops", MAIN("`250:loop {' `N:return;' `250:}'"), 20000, .warnings = 1,
     TOO_DEEP_FOR_CLANG},
    {"deep_loops_around_much", MAIN("`120:for (var i = 0; i < 2; i = i + 1) { ' `N:o++;' `120:i = 0; }'"),
     50000, SLOW, .warnings = 1},
    {"reads_within_deep_loops", MAIN("var a = o; `250:loop {' `N:_=a;' `250:break; }'"), 50000, .warnings = 1,
     SLOW, TOO_DEEP_FOR_CLANG},
    {"dense_reads_within_deep_loops", MAIN("var a = o; `250:loop {' `N:_=`500:a+'a;' `250:break; }'"), 100,
     .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"arguments_within_deep_loops",
     "fn f(`255:p#: u32,') {}" MAIN(
         "var j = 0; `250:for (var i = 0; i < j; i = i + 1) {' `N:f(`255:1,');' `250:i = 0; j = 0; }'"),
     100, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"arguments_within_deep_branches",
     "fn f(`255:p#: u32,') {}" MAIN(
         "let b = true; `990:if b {} else ' { `N:f(`255:1,');' workgroupBarrier(); }"),
     1000, .warnings = 1, SLOW},
    {"locals_within_deep_loops",
     MAIN("`250:loop { if o > 0 { break; } continue;' `N:{let a=1;}' `250:continuing {} }'"), 10000,
     .warnings = 1, SLOW},
    {"breaks_within_deep_branches",
     MAIN("let b = o > 1; loop { `990:if b { o++; } else ' { `N:if b{break;}' } }"), 20000, .warnings = 1,
     SLOW},
    {"loops_on_a_negation_chain", MAIN("let b0 = o > 1; `N:let b? = !b#;' `N:while b\\ {}'"), 10000,
     TOO_COMPLEX},
    {"variables_times_breaks",
     MAIN("`N:var v# = 0;' loop { `N:v#++; if v0 > 0 { break; }' workgroupBarrier(); }"), 10000, TOO_COMPLEX},
    {"variables_times_depth",
     MAIN("`N:var v# = 0;' `990:if v0 > 0 {} else ' { `N:v#++;' workgroupBarrier(); }"), 10000, TOO_LARGE},
    {"deep_paths_within_deep_branches",
     MAIN("var a: " DEEP_ARRAY "; let p = &a" DEEP_PATH
          "; `990:if *p > 0 {} else ' { `N:*p=1;' workgroupBarrier(); }"),
     5000, TOO_COMPLEX},
    {"pointers_times_pointers",
     "fn f(`255:p#: ptr<function, u32>,') { let s = `255:*p# + '0; `255:*p# = s;' if s > 0 { "
     "workgroupBarrier(); } }"
     "fn g(`255:p#: ptr<function, u32>,') { `N:f(`255:p#,');' }" MAIN(""),
     200, TOO_COMPLEX},
    {"pointers_times_returns",
     "fn f(`255:p#: ptr<function, u32>,') { let b = *p0 > 0; `N:if b{return;}' workgroupBarrier(); }" MAIN(
         ""),
     .n = 10000},
    {"aliasing_down_a_call_chain",
     "`65:var<private> v#: u32;' fn all_of() { `65:v#++;' } fn g0() { v64++; } `N:fn g?() { g#(); }'"
     "fn g(p: ptr<private, u32>) { *p = 1; g\\(); }" MAIN("`N:g(&v0);'"),
     10000, TOO_COMPLEX},

    // ---- What is rewritten for drivers ----
    {"merged_returns_in_deep_loops",
     "fn f(n: u32) -> u32 { `250:while o > n {' `N:if o > # { return #; }' `250:}' return 0; }" MAIN(
         "o = f(o);"),
     10000, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"merged_returns_in_deep_branches",
     "fn f(b: bool) { `990:if b { o++; } else ' { `N:if b{return;}' } }" MAIN("f(o > 1);"), 20000,
     .warnings = 1, SLOW},
    {"far_selectors", MAIN("`N:switch o { case `16000:#,' 0xffffffff { o++; } default {} }'"), 2, SLOW},
    {"forks_on_textures",
     "alias T = texture_2d<u32>; @group(1) @binding(0) var a: T; @group(1) @binding(1) var b: T;"
     "fn g0(`14:p#: T,') { `N:o++;' } `14:fn g?(`14:p#: T,') { g#(`13:p?,' a); g#(`13:p?,' b); }'" MAIN(
         "g14(`14:a,');"),
     100, TOO_COMPLEX},
    {"nested_packing", MAIN("var a = o; `N:a = `200:pack4x8snorm(unpack4x8unorm(' a `200:))';' o = a;"), 400,
     TOO_LONG},
    {"deep_indexed_values",
     "fn f(a: `250:array<' u32 `250:, 1>') { `N:o = a`250:[o]';' }" MAIN("f(" DEEP_ARRAY "());"), 100,
     .warnings = 1, SLOW, .outgrows = IN_DXC},

    // ---- Entry points times what they use ----
    {"entry_points_times_functions",
     MEMORY "fn g0() { o++; } `N:fn g?() { g#(); }' `N:" COMPUTE "e#() { g\\(); }'", 5000, TOO_COMPLEX},
    {"entry_points_times_uses", MEMORY "fn f() { `N:o++;' } `N:" COMPUTE "e#() { f(); }'", 5000, SLOW,
     .options = {.target = TINGE_VULKAN_1_3}},
    {"entry_points_times_workgroup_memory",
     "`1000:var<workgroup> w#: u32;' fn f() { `1000:w#++;' } `N:" COMPUTE "e#() { f(); }'", 3000, TOO_LONG},
    {"entry_points_times_inputs", "struct S { `1000:@location(#) m#: f32,' } `N:@fragment fn e#(s: S) {}'",
     5000, TOO_LARGE},
    {"entry_points_times_long_inputs",
     "struct S { @location(0) " LONG_NAME ": f32 } `N:@fragment fn e#(s: S) {}'", 20000, TOO_COMPLEX},
    {"entry_points_times_initializers",
     "override k = 1u; var<private> v = `N:k+'k; `N:" COMPUTE "e#() { v++; }'", 10000, TOO_LONG,
     .options = {.spec_constants = true}},
    {"entry_points_times_pairs",
     "`40:@group(0) @binding(#) var t#: texture_2d<f32>; @group(1) @binding(#) var s#: sampler;'"
     "fn f() { `40:`40:_ = textureSampleLevel(t#, s$, vec2f(), 0);'' } `N:" COMPUTE "e#() { f(); }'",
     5000, TOO_COMPLEX, .options = {.combine_samplers = true}},
    {"entry_points_times_long_pairs",
     "@group(0) @binding(0) var " LONG_NAME ": sampler; `40:@group(1) @binding(#) var t#: texture_2d<f32>;'"
     "fn g(s: sampler) { `40:_ = textureSampleLevel(t#, s, vec2f(), 0);' } fn f() { g(" LONG_NAME
     "); } `N:" COMPUTE "e#() { f(); }'",
     2000, TOO_COMPLEX, .options = {.combine_samplers = true}},
    {"groups_of_external_textures", "`N:@group(#) @binding(0) var t#: texture_external;'" MAIN("`N:_ = t#;'"),
     8000, TOO_COMPLEX},
    {"members_of_a_long_type",
     "struct " LONG_NAME " { a: u32 } alias A = `200:array<'" LONG_NAME "`200:, 1>';"
     "`N:struct S# { `100:m#: A,' } @group(1) @binding(#) var<storage> s#: S#;'" MAIN(""),
     10, TOO_COMPLEX},
    {0},
};

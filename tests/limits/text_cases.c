// Programs aimed at the writers of HLSL, MSL and GLSL: at their recursion, at their searches, and at text
// that grows faster than the source.

#include "cases.h"

#define TOO_MUCH_TEXT REFUSED(IN_TEXT, "too complex for writing out its text")
#define TOO_MANY_COPIES REFUSED(IN_TEXT, "too complex")
#define SHORTEST .text_options = {.strip_names = true}
#define UNCHECKED .text_options = {.strip_names = true, .disable_robustness = true}

#define NESTED_LOCAL MAIN("var a: `N:array<' u32 `N:, 1>'; a`N:[o]' = 1; o = a`N:[0]';")
#define TABLE MAIN("o = array(`N:#u,')[o];")
#define LONG_MEMBERS "struct S0 { `190:m': u32 } `250:struct S? { `190:m': S# }'"

const Case text_cases[] = {
    // ---- Nesting ----
    {"else_ifs_with_statements",
     "fn f() -> u32 { o++; return o; }" MAIN("`990:if f() == o {} else ' { `N:o++;' }"), 1000, .warnings = 1,
     SLOW, TOO_DEEP_FOR_CLANG},
    {"else_ifs_that_return",
     "fn f() -> u32 { `990:if o == # { return ?; } else ' { `N:o++;' return 0; } }" MAIN("o = f();"), 1000,
     .warnings = 1, SLOW},
    {"deep_branches_around_deep_structs",
     "struct S0 { m: u32 } `250:struct S? { m: S# }' fn f() -> u32 { o++; return o; }" MAIN(
         "`990:if f() == o {} else ' { var s: S250; s`251:.m' = o; `N:o = s`251:.m';' }"),
     1, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"deep_branches_around_deep_constants",
     "const c0 = array(1, 2); `250:const c? = array(c#);' fn f() -> u32 { o++; return o; }" MAIN(
         "`990:if f() == o {} else ' { `N:o = u32(c250`251:[o]');' }"),
     1, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"deep_branches_around_deep_zeros",
     "struct S0 { m: array<u32, 17> } `250:struct S? { m: S# }' fn f() -> u32 { o++; return o; }" MAIN(
         "`990:if f() == o {} else ' { var s: S250; `N:o = s`251:.m'[o];' }"),
     1, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"conjunction_of_calls", "fn f() -> bool { o++; return o > 1; }" MAIN("if `N:f() && ' true { o++; }"),
     20000, .warnings = 1, SLOW},
    {"conjunction_of_comparisons", MAIN("let a = o; if `N:a != # && ' true { o++; }"), 20000, .warnings = 1,
     SLOW},
    {"nested_short_circuits", MAIN("let a = o; `N:if `250:a != # && (a != ? || (' a > 9 `250:))' { o++; }'"),
     4, .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"nested_short_circuits_of_calls",
     "fn f() -> bool { o++; return o > 1; }" MAIN("`N:if `250:f() && (f() || (' f() `250:))' { o++; }'"), 4,
     .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"chain_of_conditions", MAIN("let a = o; let b0 = a > 1; `N:let b? = b# && a != #;' o = u32(b\\);"),
     20000, SLOW, SHORTEST},
    {"chain_of_selects", MAIN("let v0 = o; `N:let v? = select(v#, #u, o > #);' o = v\\;"), 20000, SLOW,
     SHORTEST},
    {"chain_of_calls",
     "fn f(a: u32) -> u32 { o++; return a; }" MAIN("let v0 = o; `N:let v? = f(v#);' o = v\\;"), 20000, SLOW,
     SHORTEST},
    {"chain_of_indices",
     "@group(1) @binding(0) var<storage> t: array<u32, 9>;" MAIN("let v0 = o; `N:let v? = t[v#];' o = v\\;"),
     20000, SLOW, UNCHECKED},

    // ---- Continuing blocks ----
    {"continues_times_statements",
     MAIN("loop { `N:if o == # { continue; }' continuing { `N:o += #;' break if o > 9; } }"), 5000, SLOW,
     TOO_MANY_COPIES},
    {"continues_times_arguments",
     MAIN("loop { `N:if o == # { continue; }' continuing { let a = array(`30000:1,' o); o = a[o]; break if o "
          "> 9; } }"),
     5000, SLOW, .warnings = 1, TOO_MUCH_TEXT, .outgrows = IN_FXC},
    {"nested_continuing_blocks",
     MAIN("`N:`60:loop { if o == # { continue; } o++; continuing {' o++; `60:break if o > 9; } }''"), 1, SLOW,
     .warnings = 1, TOO_MANY_COPIES},
    {"some_continues",
     MAIN("loop { `N:if o == # { continue; }' continuing { `20:o += #;' break if o > 9; } }"), 1000, SLOW},
    {"continues_in_switches",
     MAIN("loop { `100:switch o { case 1 { continue; } default {' `N:if o == # { continue; }' `100:}}' if o "
          "> 9 { break; } }"),
     2000, SLOW, .warnings = 1},
    {"dead_ends",
     "fn f() -> u32 { `N:if o == # { loop { if o > 1 { return 1; } } }' return 0; }" MAIN("o = f();"), 10000,
     SLOW},
    {"dead_ends_after_branches",
     "fn f() -> u32 { `N:if o == # { if o > 1 { return 1; } else { return 2; } }' return 0; }" MAIN(
         "o = f();"),
     10000, SLOW},

    // ---- Constants and types ----
    {"private_zeros",
     "`N:var<private> v#: array<array<u32, 60000>, #+1>;'" MAIN("`N:v#[o][o] = 1; o = v#[o][1];'"), 100, SLOW,
     .warnings = 1, .outgrows = IN_FXC},
    {"zeros_in_constants",
     "alias A = array<u32, 60000>; `N:struct S# { a: u32, z: array<A, #+1> }'" MAIN(
         "`N:{ var s = S#(1, array<A, #+1>()); o = s.z[o][o]; }'"),
     100, SLOW, .warnings = 1, .outgrows = IN_FXC},
    {"doubling_zeros",
     DOUBLING_STRUCTS MAIN("`N:{ var s = array<S27, 2>(); s[o]`28:.a' = 1; o = s[1]`28:.a'; }'"), 10, SLOW,
     .warnings = 1},
    {"doubling_workgroup_memory",
     "struct S0 { a: array<u32, 1> } `27:struct S? { a: S#, b: S# }' var<workgroup> w: S27;" MAIN(
         "`N:o = w`28:.a'[0];'"),
     10, SLOW, .options = {.disable_workgroup_init = true}, .text_options = {.disable_workgroup_init = true},
     TOO_MUCH_GROUP_MEMORY},
    {"many_tables", "`N:const t# = array(`17:$,' 1);'" MAIN("`N:o += u32(t#[o]);'"), 20000, SLOW},
    {"repeated_deep_constants",
     "const c = `250:array(' 1u `250:)'; fn f(a: " DEEP_ARRAY ") { o++; }" MAIN("`N:f(c);'"), 2000, SLOW,
     .warnings = 1, .outgrows = IN_DXC},
    {"long_names_of_deep_types",
     "struct " LONG_NAME " { a: u32 } `N:alias A# = `200:array<' array<" LONG_NAME
     ", #+1> `200:, 1>'; fn f#(a: A#) { o++; }'" MAIN("`N:f#(A#());'"),
     20, SLOW, .warnings = 1, .outgrows = IN_DXC},
    {"huge_gap", "struct S { @size(2000000000) a: u32, b: u32 }" STORAGE "s: S;" MAIN("`N:s.b = o;'"), .n = 1,
     REFUSED(IN_GLSL, "too complex")},
    {"large_gap",
     "struct S { @size(65536) a: u32, b: u32 }" STORAGE
     "s: S;" MAIN("`N:{ var t = S(o, 1); t.a++; s = t; }'"),
     100, .warnings = 1, REFUSED(IN_GLSL, "too complex")},
    {"many_gaps", "struct S { `16000:@size(256) m#: u32,' }" STORAGE "s: S;" MAIN("`N:s.m7 = o;'"), .n = 1,
     REFUSED(IN_GLSL, "too complex")},

    // ---- Names ----
    {"shadowed_names", MAIN("`N:`250:{ let a = o; o = a + 1;' `250:}''"), 40, SLOW, .warnings = 1},
    {"names_that_become_alike", "`N:var<private> `200:n'#: u32;'" MAIN("`N:`200:n'#++;'"), 5000, SLOW},
    {"functions_that_become_alike",
     "fn `200:n'0() { o++; } `N:fn `200:n'?() { `200:n'#(); }'" MAIN("`200:n'\\();"), 5000, SLOW},
    {"locals_like_many_globals",
     "`N:var<private> a_?: u32;' var<private> a: u32; `N:fn g#() { let a = o; o = a * a; }'" MAIN(
         "a++; `N:a_?++; g#();'"),
     5000, SLOW},
    {"members_like_many_types",
     "`N:struct a_? { a: u32 }' struct a { b: u32 }" MAIN("var v: a; o = v.b; `N:{ var v: a_?; o = v.a; }'"),
     5000, SLOW},
    {"names_that_are_not_ascii",
     "`N:fn `100:变量'#() { let `100:变量' = o; o = `100:变量'; }'" MAIN("`N:`100:变量'#();'"), 2000, SLOW},
    {"reserved_names",
     "`N:fn g#() { let float = o; let gl_x = o; let _1 = o; let tinge_a = o; o = float + gl_x + _1 + "
     "tinge_a; }'" MAIN("`N:g#();'"),
     5000, SLOW},
    {"shortest_names", "`N:var<private> v#: u32;'" MAIN("`N:var a# = o; v# = a#;'"), 30000, SLOW, SHORTEST},
    {"long_name_in_copies",
     "var<workgroup> a: u32; var<workgroup> b: u32; fn " LONG_NAME
     "(`12:p#: ptr<workgroup, u32>,') { `N:o++;' } fn g0(`12:p#: ptr<workgroup, u32>,') { " LONG_NAME
     "(`12:p#,'); }"
     "`12:fn g?(`12:p#: ptr<workgroup, u32>,') { g#(`11:p?,' &a); g#(`11:p?,' &b); }'" MAIN("g12(`12:&a,');"),
     1, SLOW, .options = {.strip_names = true}},
    {"lines_of_a_long_sum", MAIN("var a = o; `N:a = `500:a * o + ' 1;\n' o = a;"), 100, SLOW,
     .text_options = {.debug_info = true}},

    // ---- Helpers and bindings ----
    {"dense_signed_remainders", MAIN("let a = vec4i(i32(o)); `N:o = u32((`200:a%'a).x);'"), 100, SLOW},
    {"dense_bit_counts", MAIN("let a = vec4i(i32(o)); `N:o = u32(`100:firstLeadingBit(' a `100:)'.x);'"), 100,
     SLOW},
    {"dense_conversions", MAIN("let a = f32(o); `N:o = `200:u32(a)+'1;'"), 100, SLOW},
    {"dense_float_remainders", MAIN("let a = vec4f(f32(o)); `N:o = u32((`200:a%'a).x);'"), 100, SLOW},
    {"many_buffers", "`N:@group(1) @binding(#) var<storage> b#: array<u32>;'" MAIN("`N:o += b#[o];'"), 20000,
     SLOW, REFUSED(IN_FXC | IN_MSL | IN_GLSL, "there is no slot left")},
    {"many_textures",
     "`N:@group(#+1) @binding(0) var t#: texture_2d<u32>;'" MAIN("`N:o += textureLoad(t#, vec2(o), o).x;'"),
     10000, SLOW, REFUSED(IN_FXC | IN_MSL | IN_GLSL, "there is no slot left")},
    {"many_unused_inputs",
     "struct S { `N:@location(#) m#: f32,' } @fragment fn main(s: S) -> @location(0) f32 { return s.m0; }",
     10000, SLOW, REFUSED(IN_HLSL, "a location past")},
    {"variables_times_functions", "`N:var<private> v#: u32; fn g#() { v#++; }'" MAIN("`N:g#();'"), 10000,
     SLOW},

    // ---- Text that outgrows its source ----
    {"deepest_type_of_dxc", NESTED_LOCAL, .n = 64},
    {"too_deep_a_type_for_dxc", NESTED_LOCAL, 65, .outgrows = IN_DXC},
    {"longest_table_of_fxc", TABLE, .n = 4096},
    {"too_long_a_table_for_fxc", TABLE, 4097, .outgrows = IN_FXC},
    {"uses_of_a_deep_pointer", MAIN("var a: " DEEP_ARRAY "; let p = &a" DEEP_PATH "; `N:o=*p;' *p = 1;"),
     1000, SLOW, .warnings = 1, .outgrows = IN_DXC},
    {"uses_of_long_members", LONG_MEMBERS "var<private> s: S250;" MAIN("let p = &s`251:.`190:m''; `N:o=*p;'"),
     5000, SLOW, TOO_MUCH_TEXT, .outgrows = IN_DXC},
    {"uses_of_a_deep_part",
     LONG_MEMBERS "fn f(s: S250) { let a = s`251:.`190:m''; `N:o=a;' }" MAIN("f(S250());"), 50000, SLOW,
     SHORTEST, .outgrows = IN_DXC},
    {"doubling_indices",
     "@group(1) @binding(0) var<uniform> t: array<array<array<vec4u, 2>, 2>, 2>;" MAIN(
         "`N:{ let v0 = o; `60:let v? = t[v#][v#][v#][v#];' o = v60; }'"),
     1, SLOW, .longest_text = 20000, UNCHECKED},
    {"doubling_pointers",
     "@group(1) @binding(0) var<uniform> t: array<array<array<vec4u, 2>, 2>, 2>;" MAIN(
         "`N:{ let p0 = &t[o][o][o]; `60:let p? = &t[p#.x][p#.y][p#.z];' o = p60.x; }'"),
     1, SLOW, .longest_text = 20000, .text_options = {.disable_robustness = true}},
    {"doubling_local_indices",
     MAIN("var t: array<array<u32, 2>, 2>; t[o][o] = 1; `N:{ let v0 = o; `60:let v? = t[v#][v#];' o = v60; "
          "}'"),
     1, SLOW, .longest_text = 20000, UNCHECKED},
    {0},
};

// What generators write must compile, however dull: no budget may refuse it.

#include "cases.h"

const Case generated_cases[] = {
    {"sum", MAIN("o = o`N: + o * ?';"), 10000, .warnings = 1},
    {"else_if_chain", MAIN("`N:if o == # { o = ?; } else ' {}"), 500, .warnings = 1},
    {"sum_and_chain", MAIN("`500:if o == # { o = ?; } else ' { o = o`N: + o'; }"), 10000, .warnings = 1,
     SLOW},
    {"sum_that_chrome_takes", MAIN("o = o`N: + o';"), .n = 511},
    {"conjunction", MAIN("if `N:o != # && ' true { o++; }"), 2000, .warnings = 1, SLOW},
    {"swizzle_chain", MAIN("o = vec2(o, 1)`N:.yx'.x;"), 10000, .warnings = 1},
    {"call_chain", "fn g0() { o++; } `N:fn g?() { g#(); }'" MAIN("g\\();"), 20000, SLOW},
    {"call_chain_from_the_top", MAIN("g0();") "`N:fn g#() { g?(); }' fn g\\() { o++; }", 20000, SLOW},
    {"uniform_call_chain",
     "fn g0(x: u32) -> u32 { if x > 1 { workgroupBarrier(); } return x; } `N:fn g?(x: u32) -> u32 { return "
     "g#(x); }'" MAIN("o = g\\(2);"),
     20000, SLOW},
    {"pointer_call_chain",
     "alias P = ptr<storage, u32, read_write>; fn g0(p: P) { *p += 1; } `N:fn g?(p: P) { g#(p); }'" MAIN(
         "g\\(&o);"),
     20000, SLOW},
    {"alias_chain", "`N:alias A# = A?;' alias A\\ = u32;" MAIN("o = A0(1);"), .n = 50000},
    {"const_chain", "`N:const c# = c? + 1;' const c\\ = 0; const_assert c0 == \\;" MAIN("o = c0;"),
     .n = 50000},
    {"override_chain", "`N:override c# = c? + 1;' override c\\ = 0u;" MAIN("o = c0;"), .n = 50000},
    {"let_chain", MAIN("let v0 = o; `N:let v? = v# * 3 + 1;' o = v\\;"), .n = 10000},
    {"pointer_let_chain", MAIN("let p0 = &o; `N:let p? = &*p#;' *p\\ = 1;"), .n = 50000},
    {"names_alike_but_for_the_middle",
     "`N:const a_long_common_beginning_#_and_a_long_common_end = #;'" MAIN("o = 1;"), .n = 50000},
    {"numbers_alike_but_for_the_top", MAIN("`N:_ = # << 32;' o = 1;"), .n = 50000},
    {"tables", "`N:const t# = array(`1000:vec2(#.5, $),');'" MAIN("`N:o += u32(t#[o].x);'"), 100, SLOW},
    {"huge_zeroed_arrays",
     "var<workgroup> w: array<array<u32, 16000>, 60000>; const z = array<array<u32, 16000>, 60000>();" MAIN(
         "var a = z; a[o][o] = 1; w = a; o = w[o][1];"),
     .n = 1, .warnings = 1, TOO_MUCH_GROUP_MEMORY, .outgrows = IN_FXC},
    {"doubling_constants", "const c0 = 1; `N:const c? = array(c#, c#);'" MAIN("o = u32(c\\`N:[o]');"),
     .n = 29, .warnings = 1, .outgrows = IN_FXC},
    {"doubling_calls", "fn g0() { o++; } `N:fn g?() { g#(); g#(); }'" MAIN("g\\();"), .n = 200},
    {"many_entry_points", MEMORY "`50:fn g#() { o += #; }' `N:" COMPUTE "e#() { `50:g#();' }'", 2000, SLOW,
     .options = {.target = TINGE_VULKAN_1_3}},
    {"many_materials",
     "`16:@group(0) @binding(#) var t#: texture_2d<f32>;' @group(1) @binding(0) var s: sampler;"
     "fn shade(p: vec2f) -> vec4f { return `16:textureSample(t#, s, p) + ' 0; }"
     "`N:@fragment fn e#(@location(0) p: vec2f) -> @location(0) vec4f { return shade(p * #); }'",
     2000, SLOW, .options = {.combine_samplers = true}},
    {"many_loops_with_barriers",
     "var<workgroup> w: array<u32, 64>;" MAIN("var sum = 0u;"
                                              "`N:for (var i = 0; i < 4; i++) { for (var j = 0; j < 4; j++) "
                                              "{ sum += w[i + j]; workgroupBarrier(); } }' o = sum;"),
     10000, SLOW},
    {"many_variables_and_branches",
     MAIN("`200:var v# = #u;' for (var i = 0; i < 9; i++) { `N:if v1 > # { `20:v# += v?;' }' "
          "workgroupBarrier(); } o = v1;"),
     5000, SLOW},
    {"interpreter",
     MAIN("`100:var r# = #u;' loop { switch r0 { `N:case # { `4:r# += r? * $;' }' default { return; } } "
          "workgroupBarrier(); o = r1; }"),
     5000, SLOW},
    {"hash_switch", MAIN("switch o { `N:case #u * 65537 { o = #; }' default {} }"), 16000, SLOW},
    {"guard_clauses",
     "fn f(n: u32) -> u32 { `N:for (var i = 0u; i < n; i++) { if i == o + # { return #; } }' return 0; "
     "}" MAIN("o = f(o);"),
     5000, SLOW},
    {"texture_call_chain",
     "alias T = texture_2d<u32>; @group(1) @binding(0) var a: T; @group(1) @binding(1) var b: T;"
     "fn g0(t: T) { o += textureNumLevels(t); } `N:fn g?(t: T) { g#(t); }'" MAIN("g\\(a); g\\(b);"),
     10000, SLOW},
    {"matrix_call_chain",
     "fn g0(m: mat4x4f) { o = u32(m[o].x); } `N:fn g?(m: mat4x4f) { g#(m); }'" MAIN(
         "g\\(mat4x4f() * f32(o));"),
     20000, SLOW},
    {"struct_copies",
     "struct V { `16:m#: vec4f,' } struct S { `8:v#: V,' } @group(1) @binding(0) var<storage> s: array<S>;"
     "`N:fn g#() { let c = s[o]; o = u32(c.v1.m2.x); }'" MAIN("`N:g#();'"),
     2000, SLOW},
    {"unrolled_kernel",
     "@group(1) @binding(0) var<storage, read_write> a: array<vec4f>;" MAIN(
         "var s = vec4f(); let i = o; `N:s = fma(a[i + #], a[i + ?].yzwx, s);\n' a[0] = s;"),
     50000, SLOW},
    {0},
};

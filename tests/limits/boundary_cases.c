// Each limit of docs/limits.md. The numbers are written out, so that a change to one is noticed.

#include "cases.h"

#define NESTED_STRUCTS "struct S0 { m: u32 } `N:struct S? { m: S# }'"

const Case boundary_cases[] = {
    // The source has 102 other bytes.
    {"source_bytes", MAIN("o++;") "/*`65535:`1024: ''`N: '*/", 1024 - 102,
     .refusal = "too many bytes in the source: the limit is 67108864"},
    {"name_bytes", MAIN("var `N:a' = array(o, 1); o = `N:a'[o];"), 16384,
     .refusal = "too many bytes in a name: the limit is 16384"},
    {"blocks", MAIN("`N:{' o++; `N:}'"), 254, "too many nested blocks: the limit is 255", .warnings = 1},
    {"ifs", MAIN("`N:if o > # {' o++; `N:}'"), 254, "too many nested blocks: the limit is 255", .warnings = 1,
     TOO_DEEP_FOR_CLANG},
    {"loops", MAIN("`N:while o > # {' o++; `N:}'"), 254, "too many nested blocks: the limit is 255",
     .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"switches", MAIN("`N:switch o { case 1 {} default {' o++; `N:}}'"), 254,
     "too many nested blocks: the limit is 255", .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"else_ifs", MAIN("`N:if o == # { o = ?; } else ' {}"), 1000,
     "counting each 'else if': the limit is 1000", .warnings = 1, SLOW},
    {"else_ifs_around_a_copy",
     "alias A = `20:array<' u32 `20:, 1>'; struct S { @size(300) a: A }"
     "@group(1) @binding(0) var<storage, read_write> s: `N:array<' S `N:, 1>';" MAIN(
         "`1000:if o == # { o++; } else ' { var a: `N:array<' S `N:, 1>'; s = a; }"),
     21, "too many nested branches and loops in the output: the limit is 1022", .warnings = 1, SLOW,
     REFUSED(IN_TEXT, "nest")},
    {"parentheses", MAIN("o = `N:(' o `N:)';"), 512,
     .refusal = "brackets and unary operators: the limit is 512", .warnings = 1},
    {"unary_operators", MAIN("o = `N:~'o;"), 512, "brackets and unary operators: the limit is 512",
     .warnings = 1},
    {"nested_calls", MAIN("o = `N:max(#, ' o `N:)';"), 512, "brackets and unary operators: the limit is 512",
     .warnings = 1},
    {"nested_indices", MAIN("var a = array(o, 1); o = `N:a[' o `N:]';"), 512,
     "brackets and unary operators: the limit is 512", .warnings = 1},
    {"all_nesting_at_once",
     MAIN("`254:for (var i = 0; i < 2; i++) {' let b = `N:(o > 1 || 1 < 2 + 3 * u32(' true `N:))'; `254:}'"),
     256, "brackets and unary operators: the limit is 512", .warnings = 1, SLOW, TOO_DEEP_FOR_CLANG},
    {"nested_arrays",
     "@group(1) @binding(0) var<storage> a: `N:array<' u32 `N:, 1>';" MAIN(
         "let b = a; o = a`N:[o]' + b`N:[o]';"),
     254, "too many nested arrays and structs: the limit is 254", .warnings = 1, .outgrows = IN_DXC},
    {"nested_structs",
     NESTED_STRUCTS
     "@group(1) @binding(0) var<storage, read_write> s: S\\;" MAIN("var t = s; t`N:.m'.m += o; s = t;"),
     253, .refusal = "too many nested arrays and structs: the limit is 254", .outgrows = IN_DXC},
    {"nested_constants", "const c0 = 1; `N:const c? = array(c#);'" MAIN("o = u32(c\\`N:[o]');"), 254,
     .refusal = "too many nested arrays and structs: the limit is 254", .outgrows = IN_DXC},
    {"members", "struct S { `N:m#: u32,' } var<private> s: S;" MAIN("f(); o = s.m7;") "fn f() { s.m7 = o; }",
     16383, .refusal = "too many members in a struct: the limit is 16383"},
    {"members_with_columns",
     "struct S { m: mat4x2f, `N:m#: u32,' } @group(1) @binding(0) var<uniform> s: S;" MAIN("o = s.m7;"),
     16379, .refusal = "counting each column of a narrow matrix: the limit is 16383",
     REFUSED(IN_HLSL, "a uniform buffer of more than 65536 bytes")},
    {"parameters", "fn f(`N:p#: u32,') { o = p7; }" MAIN("f(`N:o,');"), 255,
     .refusal = "too many parameters: the limit is 255"},
    {"pointer_path_in_a_call",
     "fn f(p: ptr<function, u32>, a: u32, b: u32) { *p = a; }" MAIN(
         "var a: `N:array<' u32 `N:, 1>'; f(&a`N:[o]', o, o); o = a`N:[o]';"),
     252, .refusal = "on the way to a pointer's target: the limit is 255", .warnings = 1, .outgrows = IN_DXC},
    {"case_selectors", MAIN("switch o { case `N:#,' { o++; } default {} }"), 16383,
     .refusal = "too many case selectors: the limit is 16383"},
    {"arguments", MAIN("o = array(`N:#u,')[o];"), 32767, .refusal = "too many arguments: the limit is 32767",
     .warnings = 1, .outgrows = IN_FXC},
    {"local_array_length", MAIN("var a: array<u32, \\>; o = a[o];"), 65535,
     .refusal = "outside 'storage' memory: the limit is 65535", .warnings = 1, .outgrows = IN_FXC},
    {"overridden_array_length", "override n = \\; var<workgroup> a: array<u32, n>;" MAIN("o = a[o];"), 65535,
     .refusal = "outside 'storage' memory: the limit is 65535", TOO_MUCH_GROUP_MEMORY},
    {"array_bytes", "@group(1) @binding(0) var<storage> a: array<u32, \\>;" MAIN("o = a[o];"), 1073741823,
     .refusal = "the array's length must be at most 1073741823"},
    {"struct_bytes",
     "struct S { a: u32, b: array<u32, \\> } @group(1) @binding(0) var<storage> s: S;" MAIN("o = s.b[o];"),
     1073741822, .refusal = "too many bytes in a struct: the limit is 4294967295"},
    {"global_variables", "`N:var<workgroup> v#: u32;'" MAIN("`N:v# = 1;' o = 1;"), 65534,
     .refusal = "too many variables in a SPIR-V module: the limit is 65535", SLOW, TOO_MUCH_GROUP_MEMORY},
    {"entry_point_words", "`N:var<workgroup> v#: u32;'" MAIN("`N:v# = 1;' o = 1;"), 65529,
     .refusal = "too many words in one SPIR-V instruction: the limit is 65535", SLOW,
     .options = {.target = TINGE_VULKAN_1_3}, TOO_MUCH_GROUP_MEMORY},
    {"local_variables", "fn f(p: ptr<function, u32>) { *p = 1; }" MAIN("`N:{var v = 0u; f(&v);}'"), 524287,
     .refusal = "too many variables in a SPIR-V function: the limit is 524287", SLOW},
    {"function_instructions", MAIN("`N:o = 1;\n'"), 1999998,
     .refusal = "too many instructions in one function: the limit is 2000000", SLOW,
     REFUSED(IN_HLSL, "too many instructions")},
    {0},
};

const Case huge_cases[] = {
    {"literals", "`256:const t# = array(`32767:.5,');' const last = array(`N:.5,');" MAIN(""), 256,
     .refusal = "too many large or fractional literals"},
    // To the nearest thousand, since the rest of the module needs some too.
    {"spirv_ids",
     "`139:const t# = array(`30000:$e5f+#,');' const last = array(`N:`1000:-1f-$e3-#,'');" MAIN(
         "`139:o = u32(t#[o]);' o = u32(last[o]);"),
     22, .refusal = "too many ids in a SPIR-V module: the limit is 4194302", SLOW},
    // The whole module may have 2,000,000 and one more for each 16 bytes; this is to the nearest thousand.
    {"module_instructions", "fn half() { `1000000:o=1;' }" MAIN("half(); `N:`1000:o=1;''"), 1666,
     .refusal = "too many instructions in the output", SLOW},
    {0},
};

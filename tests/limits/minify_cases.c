// Programs aimed at the minifier: at what it moves, repeats and searches.

#include "cases.h"

const Case minify_cases[] = {
    {"chain_of_lets", MAIN("let a0 = o; `N:let a? = a# * o + 1;' o = a0;"), .n = 100000},
    {"chain_of_used_lets", MAIN("var a = o; `N:let b# = a * 3; a = b# + o;' o = a;"), .n = 50000},
    {"lets_before_writes", MAIN("var v = o; `N:let a# = v + #;' `N:o += #;' `N:o ^= a#;'"), .n = 30000},
    {"constants_in_one_call", MAIN("let c = 3u; var a = array(o `N:, c'); o = a[o];"), .n = 30000},
    {"constants_in_one_sum", MAIN("let c = 3u; o = o `N:+ c';"), .n = 400},
    {"nested_effects", "fn f(a: u32) -> u32 { o++; return a; }" MAIN("`N:o = `100:f(' o `100:)';'"),
     .n = 1000},
    {"live_variables", MAIN("`N:var a# = o + #;' `N:o += a#; a# = o;'"), .n = 30000},
    {"doubling_constants",
     "const a0 = array(1u, 2u); `N:const a? = array(a#, a#);'" MAIN("o = a8[o][o][o][o][o][o][o][o][o];"),
     .n = 12},
    {"many_names", "`N:fn f#() { o += #; }'" MAIN("`N:f#();'"), .n = 40000},
    {"nested_else", MAIN("`N:if o == # { o++; } else {' o--; `N:}'"), .n = 60},
    {0},
};

// Programs aimed at the formatter: at its recursion, at its looks ahead and back, and at its indents.

#include "cases.h"

const Case format_cases[] = {
    {"one_chain", "const a = `N:b+' b;", .n = 1000000},
    {"double_minuses", "const a = `N:b--' b;", .n = 1000000},
    {"nested_groups", "const a = `500:(long_name*' `N:long_name+' b `500:-c)';", .n = 200000},
    {"groups_that_open_at_once", "`N:const a = `500:(' b `500:+long_name)';'", .n = 300},
    {"nested_calls", "const a = `500:f(b,' `N:long_name+' b `500:)';", .n = 200000},
    {"nested_indices", "`N:const a = `500:long_name[b||b<b+b*' b `500:]';'", .n = 100},
    {"nested_tables", "const a = `500:array(1,\n' `N:array(`1000:1,'),' 1 `500:)';", .n = 1000},
    {"chain_of_indices", "const a = b `N:[b+b+b+b+b]';", .n = 200000},
    {"wide_tables", "`N:const a = array(`30000:#,');'", .n = 10},
    {"tall_tables", "`N:const a = array(`15000:-1,2\n,');'", .n = 20},
    {"attributes", "`N:@a ' var b: c;", .n = 1000000},
    {"selectors", "fn f() { switch a { case `N:1,' {} } }", .n = 1000000},
    {"empty_statements", "fn f() {`N:;'}", .n = 2000000},
    {"blocks_in_one_line", "fn f() {`N:if a { b++; } '}", .n = 200000},
    {"comments_in_one_gap", "const a = f(b `N:/**/');", .n = 500000},
    {"comments_in_one_line", "`N:const a/**/=/**/b;/**/'", .n = 100000},
    {"remarks_that_go_on", "const a = 1; `N://\n             '", .n = 100000},
    {"long_comment", "/* `N:a\n' */", .n = 1000000},
    {"deep_blocks", "fn f() `250:{' `N:a++;' `250:}'", .n = 400000},
    {"deep_rows", "fn f() `250:{' `N:f(`30000:a,');' `250:}'", 60, .refusal = "too much memory"},
    {0},
};

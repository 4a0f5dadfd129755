// link_limits [--measure]: trees that are deep, wide or tangled, on the promised stack and within the
// promised memory. With --measure, those that can grow have 4 MiB, and their time and memory are printed.

#include <pthread.h>
#include <stdio.h>
#include <time.h>

#include "../api/ledger.h"
#include "../api/samples.h"
#include "../ask/promises.h"
#include "../limits/pattern.h"
#include "memory_files.h"

#define NEW_FILE(path) "\n// file: " path ".wesl\n"
#define LONG "`4000:n'"
#define TOO_COMPLEX "too complex"

enum { GROWS = 0, USUAL_BYTES = 256 << 10, MEASURED_BYTES = 4 << 20, MEMORY_CAP = 256 << 20 };

typedef struct Case {
    const char *name;
    const char *pattern; // see ../limits/pattern.h
    size_t n;
    const char *refusal; // a part of the messages; null if it compiles
    const char *beyond;  // the same for n + 1
} Case;

static const Case cases[] = {
    {"imports that double at each level",
     "const_assert package::a0::n > 0;"
     "`N:" NEW_FILE("a#") "import package::{a?::n as x, b?::n as y}; const n = max(x, "
                          "y);" NEW_FILE("b#") "import package::{a?, b?}; const n = min(a?::n, "
                                               "b?::n);'" NEW_FILE("a\\") "const n = 1;" NEW_FILE(
                                                   "b\\") "const n = 2;",
     .n = GROWS},
    {"a ring of modules",
     "const x = package::m0::a;`N:" NEW_FILE("m#") "const a = package::m?::a; const b = 1;'" NEW_FILE(
         "m\\") "const a = "
                "package::m0::b;",
     .n = GROWS},
    {"a long cycle of declarations",
     "const x = package::m0::a;`N:" NEW_FILE("m#") "const a = package::m?::a;'" NEW_FILE(
         "m\\") "const a = package::main::x;",
     .n = 5000, "defined in terms of itself"},
    {"a long chain of re-exports",
     "const x = package::m0::a;`N:" NEW_FILE("m#") "public import package::m?::a;'" NEW_FILE(
         "m\\") "const a = 1;",
     .n = GROWS},
    {"a long cycle of re-exports",
     "const x = package::m0::a;`N:" NEW_FILE("m#") "public import package::m?::a;'" NEW_FILE(
         "m\\") "public import package::m0::a;",
     .n = 5000, "leads back to itself"},
    {"each link of a chain of re-exports is used",
     "`N:const x# = package::m::a#;'" NEW_FILE(
         "m") "`N:public import package::m::a? as a#;' public const a\\ = 1;",
     .n = GROWS},
    {"modules", "`N:const x# = package::m#::a;'`N:" NEW_FILE("m#") "const a = 1;'", .n = 16383, NULL,
     "too many modules"},
    {"deep folders",
     "const x = package::`N:d::'m::a;" NEW_FILE("`N:d/'m") "const a = `N:super::'super::main::y;", .n = 2047,
     "declares no 'y'", "too many bytes in a module's path"},
    {"a path of many supers", "const x = `N:super::'a;", .n = GROWS, "would leave the package"},
    {"a long path, used often",
     "import package::" LONG "; `N:const x# = " LONG "::a;'" NEW_FILE(LONG) "const a = 1;", .n = GROWS},
    {"a short name for a long path, used often",
     "import package::`2000:d::'m; fn f() {`N:_ = m::a;'}" NEW_FILE("`2000:d/'m") "const a = 1;", .n = GROWS,
     TOO_COMPLEX},
    {"a short name for a long name, in the linked text",
     "import package::m::" LONG " as a; fn f() {`N:_ = a;'}" NEW_FILE("m") "const " LONG " = 1;", .n = GROWS,
     TOO_COMPLEX},
    {"a wide collection after a long path", "import package::`20000:d::'{`N:a#,'};", .n = GROWS},
    {"the same import many times", "import package::m::{`N:a,'}; const x = a;" NEW_FILE("m") "const a = 1;",
     .n = 50000},
    {"a file that is all imports",
     "const x = package::m::c;" NEW_FILE("m") "import a::{`N:b,'}; const c = 1;", .n = GROWS},
    {"a file that is all tokens", "const x = package::m::c;" NEW_FILE("m") "const c = 1`N:+1';", .n = GROWS},
    {"a file that is all declarations", "const x = package::m::c;" NEW_FILE("m") "const c = 1;`N:var a;'",
     .n = GROWS},
    {"nested collections", "import `N:a::{'b`N:}';", .n = 255, NULL, "too many nested blocks"},
    {"nested blocks at module scope", "`N:@if(true) {'const a = 1;`N:}'", .n = 255, NULL,
     "too many nested blocks"},
    {"nested conditional blocks", "fn f() {`N:@if(true) {'let a = 1;`N:}' _ = a; }", .n = 254, NULL,
     "too many nested blocks"},
    {"a deep condition", "fn f() {`254:@if(true) {'@if(`N:('A`N:)') return;`254:}' }", .n = 512, NULL,
     "too many nested"},
    {"a long condition", "@if(`N:A# ||'B) const a = 1;", .n = GROWS},
    {"a long chain of branches",
     "@if(A) const a = 1;`N:@elif(B#) const a = 2;' @else const a = 3; const_assert a == 3;", .n = GROWS},
    {"many conditions", "fn f() { var x = 1;`N:@if(A)x++;@else;'}", .n = GROWS},
    {"many semicolons", "@if(A) const a = 1;`N:;'@else const a = 2;", .n = GROWS},
    {"many attributes", "fn f(`N:@a' x: u32) {}", .n = GROWS, "attribute"},
    {"many small sites", "fn f() {`N:@a{}'}", .n = GROWS, "attribute"},
    {"many names that clash", "`N:const x# = package::m#::a#::n;'`N:" NEW_FILE("m#/a#") "const n = 1; '",
     .n = 8000},
    {"many resources that clash",
     "@compute @workgroup_size(1) fn main() {`N:_ = package::m#::a::u;'}`N:" NEW_FILE(
         "m#/a") "@group(#) @binding(0) var<uniform> u: u32;'",
     .n = 8000},
    {"many wildcards and many names",
     "`N:import package::m#::*;'`N:const x# = a#;'`N:" NEW_FILE("m#") "const a# = 1;'", .n = 4000,
     TOO_COMPLEX},
    {"all modules import all with wildcards",
     "const x = package::m0::a0;`N:" NEW_FILE("m#") "import package::{`N:m#::*,'}; const a# = a?;'" NEW_FILE(
         "m\\") "const a\\ = 1;",
     .n = 60, "unknown name 'a60'"},
    {"many shadows", "import package::m::*; `N:const a# = abs(1);'" NEW_FILE("m") "`N:const a# = 1;'",
     .n = 5000},
    {"a long chain of aliases", "public struct S { a: u32 } `N:public alias A# = A?;' alias A\\ = S;",
     .n = GROWS},
    {"many unknown names beside much that is removed", "fn f() {`200:_ = x#;'`N:@if(A) let y# = 1;'}",
     .n = GROWS, "unknown name"},
    {"many unknown names beside many imports", "import a::{`N:b#,'}; `200:const c# = b#x;'", .n = GROWS,
     "unknown name"},
    {"many removed uses of one local", "fn f() { var x = 1;`N:@if(A) x++;'}", .n = GROWS},
    {"many alternatives of one local", "fn f() {`N:@if(A#) let x = 1;' }", .n = GROWS},
    {"many alternatives of one member", "struct S { b: u32, `N:@if(A#) a: u32,' }", .n = 16000},
    {"a long chain of members that is removed", "fn f() { @if(A) _ = a`N:.a'; }", .n = GROWS},
    {"many comments", "`N:/* a */ const a# = 1; // b\n'", .n = GROWS},
    {"many missing modules", "`N:const x# = package::m#::a;'", .n = GROWS, "too many errors"},
};

static bool measures;

typedef struct Job {
    MemoryFiles *files;
    Ledger ledger;
    const char *messages;
    tinge_status status;
    const char *broken_promise;
    double seconds; // of the slowest call
} Job;

// Reflection, with a new tree; then the linked text and an editor's questions, with that tree.
static void *link_both_ways(void *argument) {
    Job *job = argument;
    MemoryFile root = job->files->root;
    tinge_allocator allocator = ledger_allocator(&job->ledger);
    tinge_check_options options = {root.path, .allocator = allocator,
                                   .tree = new_memory_tree(job->files, &allocator)};
    clock_t start = clock();
    const tinge_module *module = tinge_check(root.text, root.length, &options);
    tinge_reflection_free(tinge_reflect(module));
    tinge_module_free(module);
    clock_t middle = clock();
    const tinge_output *output = tinge_compile_wgsl(root.text, root.length, &options, NULL);
    job->seconds =
        (double)(clock() - middle > middle - start ? clock() - middle : middle - start) / CLOCKS_PER_SEC;
    job->status = output->status;
    job->messages = scratch_text("%s", output->messages.text);
    tinge_output_free(output);
    for (int topic = 0; topic < TOPIC_COUNT && !job->broken_promise; topic += measures ? 1 : 3) {
        start = clock();
        job->broken_promise =
            find_broken_promise(root.text, root.length, &options, (tinge_topic)topic, root.length / 2);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        job->seconds = seconds > job->seconds ? seconds : job->seconds;
    }
    tinge_tree_free(options.tree);
    return NULL;
}

static void attempt_case(const Case *test, size_t n, const char *refusal) {
    const char *text = expand(test->pattern, n);
    Job job = {split_files(text, strlen(text)), .ledger.cap = MEMORY_CAP};
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES) ||
        pthread_create(&thread, &attributes, link_both_ways, &job) || pthread_join(thread, NULL))
        fatal("cannot run a thread");
    pthread_attr_destroy(&attributes);
    assert_int_not_equal(job.status, TINGE_OUT_OF_MEMORY);
    assert_int_equal(job.ledger.bytes, 0);
    if (job.broken_promise)
        fail_msg("%s", job.broken_promise);
    if (measures)
        printf("%.2f s %3zu MiB %8zu bytes  %s: %.100s\n", job.seconds, job.ledger.peak >> 20, strlen(text),
               test->name,
               job.status == TINGE_OK ? "compiles" : strtok(strstr(job.messages, "error: "), "\n"));
    else if ((job.status == TINGE_REFUSED) != (refusal != NULL) ||
             (refusal && !strstr(job.messages, refusal)))
        fail_msg("with %zu: wanted '%s', got '%.300s'", n, refusal ? refusal : "", job.messages);
}

static size_t largest_n(const char *pattern, size_t bytes) {
    size_t n = 1;
    while (expanded_length(pattern, 2 * n) <= bytes)
        n *= 2;
    for (size_t step = n / 2; step; step /= 2)
        n += expanded_length(pattern, n + step) <= bytes ? step : 0;
    return n;
}

static void run_case(void **state) {
    const Case *test = *state;
    attempt_case(test, test->n ? test->n : largest_n(test->pattern, measures ? MEASURED_BYTES : USUAL_BYTES),
                 test->refusal);
    if (test->beyond)
        attempt_case(test, test->n + 1, test->beyond);
}

int main(int count, char **arguments) {
    measures = count > 1 && strcmp(arguments[1], "--measure") == 0;
    struct CMUnitTest tests[COUNT(cases)];
    for (size_t i = 0; i < COUNT(cases); i++)
        tests[i] = (struct CMUnitTest){cases[i].name, run_case, NULL, clean_up, (void *)&cases[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

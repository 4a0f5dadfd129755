// The seed of the hash tables changes from call to call, so no fixed source makes names collide. This test
// therefore works on a table itself, as if someone had guessed the seed.

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/table.h"

enum { FIRST_BLOCK = 4096, ENTRIES = 100000 };

static void insert_entries(Context *context, uint32_t hash_step) {
    Table table;
    start_table(context, &table, 0);
    for (uint32_t id = 1; id <= ENTRIES; id++) {
        Slot *slot = first_slot(&table, id * hash_step);
        while (slot->id)
            slot = next_slot(context, &table, slot);
        fill_slot(context, &table, slot, id * hash_step, id);
    }
}

static bool is_refused(Context *context, uint32_t hash_step) {
    static jmp_buf escape;
    start_context(context, NULL, FIRST_BLOCK, 0);
    context->escape = &escape;
    if (setjmp(escape))
        return true;
    insert_entries(context, hash_step);
    return false;
}

static void only_colliding_entries_are_refused(void **state) {
    (void)state;
    Context context;
    assert_false(is_refused(&context, 0x9e3779b1U));
    release_context(&context);
    assert_true(is_refused(&context, 0));
    assert_non_null(strstr(context.first_message->text, "too many entries collide"));
    release_context(&context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_colliding_entries_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

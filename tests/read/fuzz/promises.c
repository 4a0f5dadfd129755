#include "promises.h"

#include <string.h>

#include "../../api/ledger.h"

enum { MEMORY_CAP = 256 << 20 };

static bool is_printable(const char *text, uint8_t greatest) {
    for (; *text; text++)
        if (*text != '\n' && ((uint8_t)*text < ' ' || *text == 0x7f || (uint8_t)*text > greatest))
            return false;
    return true;
}

static const char *fault_of_messages(const tinge_output *output) {
    bool has_error = false;
    for (size_t i = 0; i < output->messages.count; i++)
        has_error |= output->messages.items[i].severity == TINGE_ERROR;
    return output->status == TINGE_OUT_OF_MEMORY             ? "a small input needs more than 256 MiB"
           : has_error != (output->status == TINGE_REFUSED)  ? "the status does not fit the messages"
           : strstr(output->messages.text, "internal error") ? "there is an internal error"
           : !is_printable(output->messages.text, UINT8_MAX) ? "a message has a control character"
                                                             : NULL;
}

static const char *fault_of_text(const tinge_output *read) {
    if (strlen(read->text) != read->text_length || !is_printable(read->text, '~'))
        return "the text is not printable ASCII";
    for (size_t i = 0; i < read->binding_count; i++)
        if (!strstr(read->text, read->bindings[i].name))
            return "the text lacks a name that the bindings have";
    const tinge_module *module = tinge_check(read->text, read->text_length, NULL);
    const tinge_output *words = tinge_write_spirv(module, NULL);
    const char *fault = module->status != TINGE_OK ? "the text is not valid WGSL" : fault_of_messages(words);
    tinge_output_free(words);
    tinge_module_free(module);
    return fault;
}

const char *find_broken_promise(const void *bytes, size_t size) {
    Ledger ledgers[2] = {{.cap = MEMORY_CAP, .junk = 0xa5}, {.cap = MEMORY_CAP, .junk = 0x3c}};
    const tinge_output *first =
        tinge_read_spirv(bytes, size, &(tinge_read_options){.allocator = ledger_allocator(&ledgers[0])});
    const char *fault = fault_of_messages(first);
    if (!fault && first->status == TINGE_OK) {
        const tinge_output *second =
            tinge_read_spirv(bytes, size, &(tinge_read_options){.allocator = ledger_allocator(&ledgers[1])});
        fault = !second->text || strcmp(first->text, second->text) != 0
                    ? "the text depends on what fresh memory holds"
                    : fault_of_text(first);
        tinge_output_free(second);
    }
    tinge_output_free(first);
    return !fault && (ledgers[0].bytes || ledgers[1].bytes) ? "memory leaks" : fault;
}

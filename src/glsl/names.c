// The families of words that GLSL keeps for itself, and the names that its linker sees.

#include "glsl/parts.h"

// Moves past the first of these words that stands at the start of the name.
static bool skip_glsl_word(Name *name, const char *words) {
    for (const char *end; *words && name->length; words = end + 1) {
        end = strchr(words, ' ');
        uint32_t length = (uint32_t)(end - words);
        if (length <= name->length && !memcmp(name->text, words, length)) {
            *name = (Name){name->text + length, name->length - length};
            return true;
        }
    }
    return false;
}

// As an extension's functions have.
static bool has_vendor_ending(Name name) {
    uint32_t start = name.length;
    while (start && name.text[start - 1] >= 'A' && name.text[start - 1] <= 'Z')
        start--;
    for (; start && start < name.length; start++) {
        Name rest = {name.text + start, name.length - start};
        if (skip_glsl_word(&rest, "AMD ANGLE ARB ARM EXT INTEL KHR NV OES QCOM WEBGL ") && !rest.length)
            return true;
    }
    return false;
}

bool is_reserved_in_glsl(Name name) {
    if (name.length > 3 && !memcmp(name.text + name.length - 3, "_vs", 3))
        return true;
    bool fits = has_vendor_ending(name) ||
                (name.length > 8 && !memcmp(name.text, "subgroup", 8) && name.text[8] <= 'Z');
    return fits && !memchr(name.text, '_', name.length); // so that a number after an underscore frees it
}

// The linker takes uniforms of one name for the same, though two stages may mean different things by it. So a
// vertex shader's have an ending that no other name may have.
Name glsl_linked_name(Scribe *scribe, Name name) {
    if (!is_glsl_stage(scribe, TINGE_VERTEX))
        return name;
    bool has_underscore = name.text[name.length - 1] == '_'; // and two in a row are reserved
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, has_underscore ? "tinge_x" : "");
    say_name(scribe, name);
    say(scribe, has_underscore ? "vs" : "_vs");
    return end_aside(scribe, &aside);
}

// Identifiers that are valid in C and C++, whichever headers come before them. Only members go without the
// prefix, so they are the ones that meet other people's macros.

#include "host/host.h"

// clang-format off
static const char *const c_words[] = {
    // Keywords of C and C++, but for those that WGSL also reserves, and the types in the header.
    "alignas alignof and and_eq bitand bitor bool char char8_t char16_t char32_t co_await co_return "
    "co_yield compl const_cast contract_assert double dynamic_cast float int long not not_eq or or_eq private "
    "reinterpret_cast short signed static_assert static_cast thread_local typeof_unqual unsigned void wchar_t xor "
    "xor_eq size_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
    // Macros of the compilers, of the C library, POSIX, Windows, X11 and Qt.
    "i386 linux mips powerpc sparc sun unix "
    "I L_ctermid L_cuserid L_tmpnam L_tmpnam_s P_tmpdir complex errno imaginary math_errhandling noreturn "
    "sched_priority stderr stdin stdout st_atime st_ctime st_mtime sa_handler sa_sigaction "
    "cdecl environ far hyper near pascal small Always Bool False None Status Success True "
    "emit foreach forever signals slots",
};
static const char *const c_macro_starts[] = {"M_", "PRI", "SCN", "SYS_", "si_", "sigev_"};
// clang-format on

void reserve_c_words(Sheet *sheet) {
    for (uint32_t i = 0; i < COUNT_OF(c_words); i++) {
        for (const char *at = c_words[i]; *at; at += strspn(at, " ")) {
            size_t length = strcspn(at, " ");
            *number_for(sheet, KEYWORD_SCOPE, copy_text(sheet->context, at, length)) = true;
            at += length;
        }
    }
}

static const char *unreserved(Sheet *sheet, const char *name) {
    return *number_for(sheet, KEYWORD_SCOPE, name) ? format_text(sheet->context, "%s_", name) : name;
}

const char *take_c_identifier(Sheet *sheet, const char *wanted) {
    return take_identifier(sheet, GLOBAL_SCOPE, unreserved(sheet, in_ascii(sheet, wanted)));
}

static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

static bool looks_like_macro(const char *name) {
    for (uint32_t i = 0; i < COUNT_OF(c_macro_starts); i++)
        if (!strncmp(name, c_macro_starts[i], strlen(c_macro_starts[i])))
            return true;
    return is_capital(name[0]) && name[1] && !strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
}

static const char *spell_c_member(Sheet *sheet, const char *source_name) {
    const char *name = in_ascii(sheet, source_name);
    if (name[0] == '_' && (is_capital(name[1]) || name[1] == '_')) // all these are the compiler's
        return format_text(sheet->context, "m%s", name);
    return looks_like_macro(name) ? format_text(sheet->context, "%s_", name) : unreserved(sheet, name);
}

const char **name_c_members(Sheet *sheet, const tinge_struct *structure, uint32_t scope) {
    const char **names = NEW_ARRAY(sheet->context, const char *, structure->member_count);
    // Those that need no change come first, and so get none.
    for (size_t i = 0; i < structure->member_count; i++) {
        names[i] = spell_c_member(sheet, structure->members[i].name);
        if (names[i] == structure->members[i].name)
            take_identifier(sheet, scope, names[i]);
    }
    for (size_t i = 0; i < structure->member_count; i++) {
        if (names[i] != structure->members[i].name)
            names[i] = take_identifier(sheet, scope, names[i]);
        *number_for(sheet, GLOBAL_SCOPE, names[i]) = 1;
    }
    return names;
}

// One table holds every name that was ever wanted, with the scope that has it. A name is free again once that
// scope has closed, so that one loop after another can each have its `i`.

#include "text/scribe.h"

// The scope of a reserved word is always open, like the file's.
enum { NO_SCOPE, FILE_SCOPE, RESERVED_SCOPE, LONGEST_NAME = 200 };

// A handle is an entry's index, or a temporary's number, above this bit.
enum { TEMPORARY_BIT = 1 };

// ---- What a language allows ----

static bool starts_with(Name name, const char *prefix, size_t length) {
    return name.length >= length && name.text[0] == prefix[0] && !memcmp(name.text, prefix, length);
}

typedef struct NameScan {
    uint32_t hash; // the same in every run, as tools/generate_reserved.py finds it
    bool has_underscore;
    bool is_plain; // ASCII, of a modest length, and without two underscores in a row
} NameScan;

// Eight bytes of a padded name, with zeros past its end.
static inline uint64_t word_of_name(Name name, uint32_t at) {
    return load_little_endian((const uint8_t *)name.text + at) &
           UINT64_MAX >> (8 - min_u32(name.length - at, 8)) * 8;
}

// Eight bytes at a time, so the name must be padded.
static inline NameScan scan_name(Name name) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t mixed = name.length;
    uint64_t odd = 0;
    uint64_t any_underscores = 0;
    uint64_t underscores = 0;
    for (uint32_t at = 0; at < name.length; at += 8) {
        uint64_t word = word_of_name(name, at);
        uint64_t last = underscores >> 56;
        underscores =
            ~(((word ^ ones * '_') & ones * 0x7f) + ones * 0x7f) & ones * 0x80; // in each one's top bit
        odd |= (word & ones * 0x80) | (underscores & (underscores << 8 | last));
        any_underscores |= underscores;
        mixed = mix_hash(mixed, word);
    }
    return (NameScan){finish_hash(mixed), any_underscores != 0, !odd && name.length <= LONGEST_NAME};
}

// About one other name in 30,000 has the mark of a reserved word, and is renamed without need.
static bool has_reserved_mark(const Language *language, uint32_t hash) {
    uint32_t mark = max_u32(hash >> 16, 1);
    for (;; hash++) {
        uint32_t held = language->reserved_marks[hash & (language->reserved_mark_count - 1)];
        if (!held || held == mark)
            return held != 0;
    }
}

// Temporaries have an underscore and a digit, and C++ keeps an underscore and a capital for itself.
static bool has_reserved_start(const Language *language, Name name) {
    if (name.text[0] == '_' && (name.length == 1 || name.text[1] < 'a' || name.text[1] > 'z'))
        return true;
    for (const char *prefix = language->reserved_prefixes, *end; *prefix; prefix = end + 1) {
        end = strchr(prefix, ' ');
        if (starts_with(name, prefix, (size_t)(end - prefix)))
            return true;
    }
    return starts_with(name, "tinge_", strlen("tinge_"));
}

static void classify_in_wgsl(NameEntry *entry, Name name) {
    uint64_t head[2] = {word_of_name(name, 0), name.length > 8 ? word_of_name(name, 8) : 0};
    Word word = find_word((const uint8_t *)name.text, name.length, head);
    entry->is_predeclared = is_predeclared_word(word);
    entry->scope = IS_WORD_OF(KEY, word) || is_reserved_word(word) ? RESERVED_SCOPE
                   : entry->is_predeclared                         ? FILE_SCOPE
                                                                   : NO_SCOPE;
}

static COLD Name plain_name(Scribe *scribe, Name name) {
    char *text = NEW_ZEROED(scribe->context, char, min_u32(name.length, LONGEST_NAME) + 1 + NAME_PADDING);
    uint32_t length = 0;
    if (has_reserved_start(&scribe->language, name))
        text[length++] = 'x';
    for (uint32_t i = 0; i < name.length && length < LONGEST_NAME; i++) {
        uint8_t byte = (uint8_t)name.text[i];
        if ((byte & 0xc0) != 0x80 && !(byte == '_' && length && text[length - 1] == '_'))
            text[length++] = (char)(byte & 0x80 ? 'u' : byte);
    }
    return (Name){text, length};
}

// ---- The table ----

// The text of a new entry must stay where it is.
static inline uint32_t find_entry(Scribe *scribe, Name text, uint32_t plain_hash, bool *is_new) {
    Names *names = &scribe->names;
    uint32_t hash = finish_hash(mix_hash(scribe->context->hash_seed, plain_hash));
    Slot *slot = first_slot(&names->table, hash);
    for (*is_new = false; slot->id; slot = next_slot(scribe->context, &names->table, slot)) {
        Name known = names->entries.items[slot->id - 1].text;
        if (slot->hash == hash && known.length == text.length && !memcmp(known.text, text.text, text.length))
            return slot->id - 1;
    }
    PUSH(scribe->context, names->entries, ((NameEntry){.text = text}));
    fill_slot(scribe->context, &names->table, slot, hash, names->entries.count);
    *is_new = true;
    return names->entries.count - 1;
}

// Of the padded name, or of the nearest that the language could have.
static uint32_t entry_for(Scribe *scribe, Name name) {
    const Language *language = &scribe->language;
    NameScan scan;
    while (!(scan = scan_name(name)).is_plain || (scan.has_underscore && has_reserved_start(language, name)))
        name = plain_name(scribe, name);
    bool is_new;
    uint32_t entry = find_entry(scribe, name, scan.hash, &is_new);
    if (is_new &&
        (has_reserved_mark(language, scan.hash) || (language->is_reserved && language->is_reserved(name))))
        LAST(scribe->names.entries).scope = RESERVED_SCOPE;
    else if (is_new && language->has_wgsl_words)
        classify_in_wgsl(&LAST(scribe->names.entries), name);
    return entry;
}

bool is_new_text(Scribe *scribe, Name text) {
    bool is_new;
    find_entry(scribe, text, scan_name(text).hash, &is_new);
    if (is_new)
        LAST(scribe->names.entries).text = padded_copy(scribe, text);
    return is_new;
}

// For a member of this struct, or else for a scope.
static bool is_taken(const Names *names, const NameEntry *entry, uint32_t structure) {
    if (entry->scope == RESERVED_SCOPE)
        return true;
    if (structure)
        return entry->is_type || entry->structure == structure;
    return entry->depth < names->scopes.count && names->scopes.items[entry->depth].id == entry->scope;
}

// The name, or the name and a number.
static uint32_t free_entry(Scribe *scribe, Name wanted, uint32_t structure) {
    Names *names = &scribe->names;
    const Source *source = &scribe->program->module->source;
    bool is_in_source = (uintptr_t)wanted.text - (uintptr_t)source->text < source->length;
    uint32_t first = entry_for(scribe, is_in_source ? wanted : padded_copy(scribe, wanted));
    uint32_t found = first;
    while (is_taken(names, &names->entries.items[found], structure)) {
        NameEntry *base = &names->entries.items[first];
        if (found != first && names->entries.items[found].scope == FILE_SCOPE)
            base->file_suffix = base->last_suffix;
        if (base->suffix_owner != names->owner)
            base->last_suffix = base->file_suffix;
        base->suffix_owner = names->owner;
        spend_work(scribe->context, 16, "choosing names");
        Aside aside;
        begin_aside(scribe, &aside);
        // Room is left for the number.
        say_name(scribe, (Name){base->text.text, min_u32(base->text.length, LONGEST_NAME - 12)});
        say_char(scribe, '_');
        say_number(scribe, ++base->last_suffix);
        found = entry_for(scribe, end_aside(scribe, &aside));
    }
    return found;
}

// The next of a, b, ... z, aa, ba and so on that is free, or of those with a capital first.
static uint32_t short_entry(Scribe *scribe, uint32_t *counter, char first_letter, uint32_t structure) {
    static const char others[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (;;) {
        char *text = NEW_ZEROED(scribe->context, char, 8 + NAME_PADDING);
        uint32_t number = (*counter)++;
        uint32_t length = 0;
        text[length++] = (char)(first_letter + (char)(number % 26));
        for (number /= 26; number--; number /= sizeof others - 1)
            text[length++] = others[number % (sizeof others - 1)];
        uint32_t entry = entry_for(scribe, (Name){text, length});
        if (!is_taken(&scribe->names, &scribe->names.entries.items[entry], structure))
            return entry;
    }
}

// ---- Scopes ----

void start_names(Scribe *scribe) {
    Names *names = &scribe->names;
    uint32_t expected = min_u32(scribe->program->module->source.length / 128 + 31, 1023);
    start_table(scribe->context, &names->table, expected);
    RESERVE(scribe->context, names->entries, expected);
    START_ARRAY(scribe->context, names->scopes, 8);
    PUSH(scribe->context, names->scopes, ((NameScope){.id = FILE_SCOPE}));
    names->last_scope = RESERVED_SCOPE;
}

void start_local_names(Scribe *scribe) {
    scribe->names.owner++;
    scribe->names.temporaries = 0;
}

void open_name_scope(Scribe *scribe) {
    Names *names = &scribe->names;
    PUSH(scribe->context, names->scopes, ((NameScope){++names->last_scope, names->short_locals}));
}

void close_name_scope(Scribe *scribe) {
    Names *names = &scribe->names;
    names->short_locals = names->scopes.items[--names->scopes.count].short_names;
}

// ---- Claims ----

static NameEntry *claim_in_file(Scribe *scribe, Name wanted) {
    Names *names = &scribe->names;
    uint32_t index = scribe->options->strip_names ? short_entry(scribe, &names->short_globals, 'A', 0)
                                                  : free_entry(scribe, wanted, 0);
    NameEntry *entry = &names->entries.items[index];
    entry->scope = FILE_SCOPE;
    entry->depth = 0;
    return entry;
}

Name claim_global_name(Scribe *scribe, Name wanted) {
    return claim_in_file(scribe, wanted)->text;
}

bool free_predeclared_name(Scribe *scribe, Name name) {
    uint32_t index = entry_for(scribe, padded_copy(scribe, name));
    NameEntry *entry = &scribe->names.entries.items[index];
    if (!entry->is_predeclared)
        return false;
    entry->is_predeclared = false;
    entry->scope = NO_SCOPE;
    return true;
}

Name claim_type_name(Scribe *scribe, Name wanted) {
    NameEntry *entry = claim_in_file(scribe, wanted);
    entry->is_type = true;
    return entry->text;
}

Name claim_member(Scribe *scribe, uint32_t structure, uint32_t index, Name wanted) {
    uint32_t entry = scribe->options->strip_names ? short_entry(scribe, &index, 'a', structure)
                                                  : free_entry(scribe, wanted, structure);
    scribe->names.entries.items[entry].structure = structure;
    return scribe->names.entries.items[entry].text;
}

uint32_t claim_local(Scribe *scribe, Name wanted) {
    Names *names = &scribe->names;
    if (!wanted.length && !scribe->options->strip_names)
        return ++names->temporaries << 1 | TEMPORARY_BIT;
    uint32_t index = scribe->options->strip_names ? short_entry(scribe, &names->short_locals, 'a', 0)
                                                  : free_entry(scribe, wanted, 0);
    names->entries.items[index].scope = LAST(names->scopes).id;
    names->entries.items[index].depth = names->scopes.count - 1;
    return index << 1;
}

void say_local(Scribe *scribe, uint32_t handle) {
    if (handle & TEMPORARY_BIT) {
        say_char(scribe, '_');
        say_number(scribe, handle >> 1);
    } else {
        say_padded(scribe, scribe->names.entries.items[handle >> 1].text);
    }
}

Name local_name(Scribe *scribe, uint32_t handle) {
    if (!(handle & TEMPORARY_BIT))
        return scribe->names.entries.items[handle >> 1].text;
    Aside aside;
    begin_aside(scribe, &aside);
    say_local(scribe, handle);
    return end_aside(scribe, &aside);
}

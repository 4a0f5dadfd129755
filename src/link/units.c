// From a path to a module and its file. A path holds only names, so it cannot leave its package's folder.

#include "link/names.h"

// Each constant is a module of its own, so that one which is not used costs nothing.
static const tinge_package constants_package = {"constants", ""};

static Unit *add_unit(Linker *linker, const tinge_package *package, const char *path) {
    Unit *unit = NEW_ZEROED(linker->context, Unit, 1);
    unit->package = package;
    unit->path = copy_text(linker->context, path, strlen(path));
    unit->stem = "";
    unit->number = linker->units.count;
    PUSH(linker->context, linker->units, unit);
    return unit;
}

// Does nothing if the unit has no file.
static void start_unit(Linker *linker, Unit *unit) {
    Context *context = linker->context;
    const File *file = unit->file;
    if (!file)
        return;
    unit->symbols = NEW_ZEROED(context, uint32_t, file->symbol_count);
    unit->states = NEW_ZEROED(context, EntryState, file->outline.entries.count);
    unit->first_literal = linker->tree->literals.count;
    enforce_limit(context, unit->first_literal + file->literal_count, FIRST_LISTED_LITERAL, unit->base,
                  "large or fractional literals");
    for (uint32_t i = 0; i < file->literal_count; i++)
        PUSH(context, linker->tree->literals, file->literals[i]);
    if (!unit->number && linker->focus->find)
        keep_code_at(linker, unit, linker->focus->find(linker->focus, linker->source));
    decide_branches(linker, unit);
    bind_names(linker, unit);
}

// Adds the unit if it is new.
static Unit *unit_at(Linker *linker, const tinge_package *package, const char *path) {
    Context *context = linker->context;
    Table *table = &linker->unit_table;
    uint32_t hash = hash_string(mix_hash(context->hash_seed, (uintptr_t)package), path);
    Slot *slot = first_slot(table, hash);
    for (; slot->id; slot = next_slot(context, table, slot)) {
        Unit *unit = linker->units.items[slot->id - 1];
        if (slot->hash == hash && unit->package == package && !strcmp(unit->path, path))
            return unit;
    }
    Unit *unit = add_unit(linker, package, path);
    fill_slot(context, table, slot, hash, linker->units.count);
    return unit;
}

const char *unit_name(Linker *linker, const Unit *unit) {
    bool is_roots = unit->package == linker->units.items[0]->package;
    const char *package = is_roots ? "package" : unit->package->name;
    Characters name = {0};
    append_characters(linker->context, &name, package, strlen(package));
    for (const char *at = unit->path; *at; at++) {
        if (at == unit->path || *at == '/')
            append_characters(linker->context, &name, "::", 2);
        append_characters(linker->context, &name, at, *at != '/');
    }
    return name.items;
}

// ---- The root ----

// The length of "C:", or 0.
static size_t drive_prefix(const char *path) {
#ifdef _WIN32
    return *path && path[1] == ':' ? 2 : 0;
#else
    (void)path;
    return 0;
#endif
}

static bool lies_in_folder(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0)
        return false;
    path += length;
    return *path != '/' && !drive_prefix(path) && strncmp(path, "../", 3) != 0 && !strstr(path, "/../");
}

// The innermost package that holds the path, or else its own folder.
static const tinge_package *package_of_root(Linker *linker, const char *path) {
    const tinge_tree_options *options = &linker->options->tree->options;
    const tinge_package *best = NULL;
    for (size_t i = 0; i < options->package_count; i++) {
        const tinge_package *package = &options->packages[i];
        if (lies_in_folder(path, package->folder) &&
            (!best || strlen(package->folder) > strlen(best->folder)))
            best = package;
    }
    if (best)
        return best;
    const char *slash = strrchr(path, '/');
    tinge_package *own = NEW_ARRAY(linker->context, tinge_package, 1);
    *own = (tinge_package){
        "package", copy_text(linker->context, path, slash ? (size_t)(slash + 1 - path) : drive_prefix(path))};
    return own;
}

Unit *open_root(Linker *linker, bool is_read) {
    Context *context = linker->context;
    const Source *source = linker->source;
    const char *given = linker->options->path ? linker->options->path : source->file_name;
    char *path = allocate(context, strlen(given) + 1);
    size_t length = tidy_path(path, given);
    const tinge_package *package = package_of_root(linker, path);
    const char *inner = path + strlen(package->folder);
    const char *dot = strrchr(inner, '.');
    inner = copy_text(context, inner, (size_t)((dot && !strchr(dot, '/') ? dot : path + length) - inner));
    start_table(context, &linker->unit_table, 31);
    Unit *root = unit_at(linker, package, strcmp(inner, "package") ? inner : "");
    if (!is_read)
        parse_file(linker, root, source->file_name, source->text, source->length);
    else if (!load_file(linker, root, path, NO_SPAN))
        report_error(context, NO_SPAN, "there is no file '%s'", path);
    start_unit(linker, root);
    return root;
}

// ---- Paths ----

static Span segment_span(Linker *linker, const Unit *unit, Token segment) {
    return (Span){unit->base + segment.offset, symbol_length(linker, symbol_of_word(linker, unit, segment))};
}

static COLD void report_unknown_package(Linker *linker, Unit *from, Token name) {
    Context *context = linker->context;
    const tinge_tree_options *options = &linker->options->tree->options;
    uint32_t symbol = symbol_of_word(linker, from, name);
    Span span = segment_span(linker, from, name);
    if (!find_binding(linker, from, symbol) && report_removed_entry(linker, from, symbol, span))
        return;
    Suggestion suggestion = start_suggestion(format_text(context, "%.*s", SYMBOL_ARGUMENTS(linker, symbol)));
    for (size_t i = 0; i < options->package_count; i++)
        consider_spelling(&suggestion, options->packages[i].name, strlen(options->packages[i].name));
    report_error(context, span, "there is no package '%s'%s", suggestion.word,
                 suggestion.best
                     ? suggestion_text(context, &suggestion)
                     : format_text(context,
                                   "; name its folder with --package %s=DIR, or for a module of this "
                                   "package, write 'package::%s'",
                                   suggestion.word, suggestion.word));
}

static const tinge_package *named_package(Linker *linker, uint32_t symbol) {
    const tinge_tree_options *options = &linker->options->tree->options;
    spend_work(linker->context, options->package_count, "finding its packages");
    for (size_t i = 0; i < options->package_count; i++)
        if (symbol_spells(linker, symbol, options->packages[i].name))
            return &options->packages[i];
    return NULL;
}

static const tinge_package *find_package(Linker *linker, Unit *from, Token name) {
    uint32_t symbol = symbol_of_word(linker, from, name);
    if (symbol_spells(linker, symbol, "package") || symbol_spells(linker, symbol, "super"))
        return from->package == &constants_package ? linker->units.items[0]->package : from->package;
    const tinge_package *package = named_package(linker, symbol);
    if (!package)
        report_unknown_package(linker, from, name);
    return package;
}

const tinge_package *find_module_path(Linker *linker, Unit *from, uint32_t count, Span user) {
    Context *context = linker->context;
    Characters *path = &linker->path;
    const tinge_package *package = find_package(linker, from, linker->segments.items[0]);
    path->count = 0;
    append_characters(context, path, "", 0);
    for (uint32_t i = 0; package && i < count; i++) {
        Token segment = linker->segments.items[i];
        uint32_t symbol = symbol_of_word(linker, from, segment);
        if (symbol_spells(linker, symbol, "super")) {
            append_characters(context, path, from->path, i ? 0 : strlen(from->path));
            if (!path->count) {
                report_error(context, segment_span(linker, from, segment),
                             "this 'super' would leave the package of '%s'", unit_name(linker, from));
                return NULL;
            }
            while (path->count && path->items[--path->count] != '/')
                continue;
            path->items[path->count] = '\0';
        } else if (i) {
            append_characters(context, path, "/", path->count > 0);
            append_characters(context, path, symbol_start(linker, symbol), symbol_length(linker, symbol));
            enforce_limit(context, path->count, MAX_MODULE_PATH_BYTES, user.offset,
                          "bytes in a module's path");
        }
    }
    spend_work(context, 8 + 8 * count + strlen(from->path) / 8 + path->count, "following its imports");
    return package;
}

// Returns whether it is new, and so needs its file.
static bool enter_unit(Linker *linker, const tinge_package *package, const char *path, Unit **unit) {
    uint32_t known = linker->units.count;
    *unit = unit_at(linker, package, path);
    enforce_limit(linker->context, linker->units.count, MAX_MODULES, NOWHERE, "modules and constants");
    return (*unit)->number == known;
}

// ---- Constants ----

bool names_constants(Linker *linker, Unit *from) {
    uint32_t symbol = symbol_of_word(linker, from, linker->segments.items[0]);
    return symbol_spells(linker, symbol, constants_package.name) && !named_package(linker, symbol);
}

static const tinge_constant *find_constant(Linker *linker, const char *name) {
    const tinge_check_options *options = linker->options;
    spend_work(linker->context, 2 * (uint64_t)options->constant_count, "finding its constants");
    for (size_t i = options->constant_count; i--;)
        if (options->constants[i].name && !strcmp(options->constants[i].name, name))
            return &options->constants[i];
    return NULL;
}

static Unit *open_given_constant(Linker *linker, const char *name, const tinge_constant *constant) {
    Context *context = linker->context;
    Unit *unit = NULL;
    if (constant && enter_unit(linker, &constants_package, name, &unit)) {
        const char *text =
            format_text(context, "const %s = %s;", name, constant->value ? constant->value : "");
        parse_file(linker, unit, format_text(context, "<constant %s>", name), text, strlen(text));
        if (unit->file && unit->file->outline.entries.count > 1) {
            Token second = tokens_of(unit)[unit->file->outline.entries.items[1].first];
            report_error(context, span_at(unit->base + second.offset),
                         "a constant's value must be one expression");
            unit->file = NULL;
        }
        unit->stem = constants_package.name;
        start_unit(linker, unit);
    }
    return unit && unit->file ? unit : NULL;
}

Unit *open_constant(Linker *linker, const char *name) {
    return open_given_constant(linker, name, find_constant(linker, name));
}

static Unit *open_named_constant(Linker *linker, Unit *from, uint32_t count, Span user) {
    if (count != 1) {
        report_error(linker->context, user, "'constants' has no modules: write 'constants::NAME'");
        return NULL;
    }
    uint32_t symbol = symbol_of_word(linker, from, linker->segments.items[1]);
    const char *name = spell_symbol(linker, symbol);
    const tinge_constant *constant = find_constant(linker, name);
    if (!constant && linker->focus->keeps_all)
        return open_given_constant(linker, name, &(tinge_constant){name, "1"});
    if (!constant)
        report_error(linker->context, user,
                     "the constant '%s' has no value: give one with --constant %s=VALUE", name, name);
    return open_given_constant(linker, name, constant);
}

// ---- Files ----

static const char *file_path(Linker *linker, const Unit *unit, const char *ending) {
    Characters path = {0};
    const char *parts[] = {unit->package->folder, *unit->path ? unit->path : "package", ending};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        append_characters(linker->context, &path, parts[i], strlen(parts[i]));
    return path.items;
}

Unit *open_unit(Linker *linker, Unit *from, uint32_t count, Span user) {
    if (names_constants(linker, from))
        return open_named_constant(linker, from, count, user);
    const tinge_package *package = find_module_path(linker, from, count, user);
    if (!package)
        return NULL;
    Unit *unit;
    if (enter_unit(linker, package, linker->path.items, &unit)) {
        uint32_t stem = symbol_of_word(linker, from, linker->segments.items[count - 1]);
        unit->stem = copy_text(linker->context, symbol_start(linker, stem), symbol_length(linker, stem));
        unit->is_missing = !load_file(linker, unit, file_path(linker, unit, ".wesl"), user) &&
                           !load_file(linker, unit, file_path(linker, unit, ".wgsl"), user);
        start_unit(linker, unit);
    }
    if (unit->is_missing)
        report_error(linker->context, user, "there is no module '%s': tried '%s' and '%s'",
                     unit_name(linker, unit), file_path(linker, unit, ".wesl"),
                     file_path(linker, unit, ".wgsl"));
    return unit->file ? unit : NULL;
}

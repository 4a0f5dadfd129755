// Names the locals of a function. One takes the first letter that the function does not need for anything
// else in its scope. Better still, it takes over a variable of its type that is no longer used, so that its
// declaration is only an assignment.

#include "minify/names.h"

enum { FARTHEST_TAKEOVER = 48 }; // in variables, to stay linear

// A name in scope.
typedef struct Holding {
    const DraftLocal *occupant;
    uint32_t name; // an index among the short names
    uint32_t scope_end;
} Holding;

static bool is_vacant(const Draft *draft, const DraftLocal *occupant, const DraftLocal *next) {
    uint32_t loop_end = draft->ends.items[occupant->busy_loop];
    return (occupant->type == next->type) & (occupant->used <= next->initialized) &
           (loop_end <= next->declared);
}

// A `continue` may skip a declaration, which the continuing block then must not use.
static Holding *find_vacancy(const Draft *draft, Holding *holdings, uint32_t count, const DraftLocal *local) {
    for (uint32_t i = count;
         i-- && count - i <= FARTHEST_TAKEOVER && local->type && !local->is_in_continuing;)
        if (is_vacant(draft, holdings[i].occupant, local))
            return &holdings[i];
    return NULL;
}

// A declaration's spelling ends with the name.
typedef struct LocalSpelling {
    char keyword[sizeof "var " - 1];
    char name[COPY_SLACK];
} LocalSpelling;

static void spell_local(Filling *pair, LocalSpelling *spelling, Name name, bool is_declared) {
    memcpy(spelling->keyword, "var ", sizeof spelling->keyword);
    memcpy(spelling->name, name.text, COPY_SLACK);
    uint32_t keyword = is_declared ? sizeof spelling->keyword : 0;
    pair[ROLE_PLAIN].text = (Name){spelling->name, name.length};
    pair[ROLE_DECLARED].text =
        (Name){(const char *)spelling + sizeof spelling->keyword - keyword, keyword + name.length};
}

void name_locals(Draft *draft, ShortNames *names, const Entity *function) {
    uint64_t free_letters = ((uint64_t)1 << names->letter_count) - 1;
    for (uint32_t at = function->holes.first; at < function->holes.end; at++)
        free_letters &= ~draft->fillings.items[draft->holes.items[at].filling].letters;
    uint32_t local_count = function->locals.end - function->locals.first;
    Holding *holdings = NEW_ARRAY(draft->context, Holding, local_count);
    LocalSpelling *spellings = NEW_ARRAY(draft->context, LocalSpelling, local_count);
    uint32_t next_long_name = names->global_count;
    for (uint32_t i = 0, count = 0; i < local_count; i++) {
        const DraftLocal *local = &draft->locals.items[function->locals.first + i];
        for (; count && holdings[count - 1].scope_end <= local->declared; count--) {
            uint32_t name = holdings[count - 1].name;
            free_letters |= name < names->letter_count ? (uint64_t)1 << name : 0;
            next_long_name -= name >= names->letter_count;
        }
        Holding *vacancy = find_vacancy(draft, holdings, count, local);
        Holding *holding = vacancy ? vacancy : &holdings[count++];
        if (!vacancy) {
            holding->name = free_letters ? trailing_zeros_64(free_letters) : next_long_name++;
            holding->scope_end = draft->ends.items[local->scope];
            free_letters &= free_letters - 1;
        }
        holding->occupant = local;
        spell_local(&draft->fillings.items[local->filling], &spellings[i], short_name(names, holding->name),
                    !vacancy);
    }
}

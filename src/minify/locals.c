// Names the locals of a function. One takes the first letter that the function does not need for anything
// else in its scope. Better still, it takes over a variable of its type that is no longer used, so that its
// declaration is only an assignment.

#include "minify/names.h"

enum { FARTHEST_TAKEOVER = 48 }; // in variables, to stay linear

// A name in scope.
typedef struct Holding {
    DraftLocal *occupant;
    uint32_t scope_end;
} Holding;

static bool is_vacant(const Draft *draft, const DraftLocal *occupant, const DraftLocal *next) {
    uint32_t busy_until = occupant->busy_loop ? UINT32_MAX : occupant->used;
    if (occupant->busy_loop && draft->ends.items[occupant->busy_loop] <= next->declared)
        busy_until = 0;
    return occupant->type == next->type && busy_until <= next->initialized;
}

// A `continue` may skip a declaration, which the continuing block then must not use.
static Holding *find_vacancy(const Draft *draft, Holding *holdings, uint32_t count, const DraftLocal *local) {
    for (uint32_t i = count;
         i-- && count - i <= FARTHEST_TAKEOVER && local->type && !local->is_in_continuing;)
        if (is_vacant(draft, holdings[i].occupant, local))
            return &holdings[i];
    return NULL;
}

static uint32_t lowest_bit(uint64_t bits) {
    return (uint32_t)bits ? trailing_zeros((uint32_t)bits) : 32 + trailing_zeros((uint32_t)(bits >> 32));
}

void name_locals(Draft *draft, ShortNames *names, const Entity *function) {
    uint64_t free_letters = ((uint64_t)1 << names->letter_count) - 1;
    for (const Hole *hole = draft->holes.items + function->holes.first;
         hole < draft->holes.items + function->holes.end; hole++)
        if (is_entity_hole(*hole))
            free_letters &= ~draft->entities.items[hole->index].letters;
    Holding *holdings = NEW_ARRAY(draft->context, Holding, function->locals.end - function->locals.first);
    uint32_t count = 0;
    uint32_t next_long_name = names->global_count;
    for (DraftLocal *local = draft->locals.items + function->locals.first;
         local < draft->locals.items + function->locals.end; local++) {
        for (; count && holdings[count - 1].scope_end <= local->declared; count--) {
            uint32_t name = holdings[count - 1].occupant->name;
            free_letters |= name < names->letter_count ? (uint64_t)1 << name : 0;
            next_long_name -= name >= names->letter_count;
        }
        Holding *vacancy = find_vacancy(draft, holdings, count, local);
        local->takes_over = vacancy != NULL;
        if (vacancy) {
            local->name = vacancy->occupant->name;
            vacancy->occupant = local;
        } else {
            local->name = free_letters ? lowest_bit(free_letters) : next_long_name++;
            free_letters &= free_letters - 1;
            holdings[count++] = (Holding){local, draft->ends.items[local->scope]};
        }
    }
}

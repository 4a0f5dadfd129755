// Random numbers, leaning to the values where arithmetic goes wrong.

#include "generator.h"

// SplitMix64.
static uint32_t random_bits(Generator *generator) {
    uint64_t bits = generator->random_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

uint32_t below(Generator *generator, size_t limit) {
    return (uint32_t)((uint64_t)random_bits(generator) * limit >> 32);
}

bool chance(Generator *generator, uint32_t percent) {
    return below(generator, 100) < percent;
}

Cell random_cell(Generator *generator, Scalar scalar) {
    static const uint32_t edges[] = {0,          1,          31,         32,         33,        255,
                                     0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff};
    if (scalar == BOOL)
        return (Cell){below(generator, 2)};
    if (scalar == F32) {
        float number = (float)below(generator, 13) - 4;
        return (Cell){.f = chance(generator, 15) ? number / 2 : number};
    }
    if (chance(generator, 55))
        return (Cell){scalar == I32 ? below(generator, 13) - 4 : below(generator, 9)};
    return (Cell){chance(generator, 60) ? edges[below(generator, COUNT(edges))] : random_bits(generator)};
}

const Value *random_value(Generator *generator, const Type *type) {
    Value *value = scratch(sizeof *value);
    value->type = type;
    for (uint32_t i = 0; i < type->cells; i++)
        value->cells[i] = random_cell(generator, cell_layout(type, i).scalar);
    return value;
}

const Type *random_integer_type(Generator *generator) {
    return vector_type(chance(generator, 50) ? U32 : I32, 1);
}

const Type *random_type(Generator *generator) {
    if (chance(generator, 30))
        return random_integer_type(generator);
    return generator->types[below(generator, generator->type_count)];
}

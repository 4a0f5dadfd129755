// The types of textures, and operations on them.

#ifndef TINGE_SPIRV_IMAGES_H
#define TINGE_SPIRV_IMAGES_H

#include "spirv/module.h"

INTERNAL bool is_storage_image(const Writer *writer, TypeId type);
INTERNAL Id image_type_id(Writer *writer, TypeId texture);
// Returns the result's id, or 0.
INTERNAL Id write_image_operation(Writer *writer, const Inst *inst, const Value *operands);
// Says that a texture may differ between invocations, if it comes from an array by a run-time index.
INTERNAL bool mark_non_uniform(Writer *writer, Id id, Value pointer);

#endif

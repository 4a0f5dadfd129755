// Where each resource is bound. A descriptor that tinge adds gets the next number after all that the module
// declares in its group, so it never collides with the source's. Remapping comes last.

#ifndef TINGE_SPIRV_DESCRIPTORS_H
#define TINGE_SPIRV_DESCRIPTORS_H

#include "spirv/module.h"

INTERNAL void assign_descriptors(Writer *writer);
INTERNAL void list_descriptors(Writer *writer, tinge_output *output);

#endif

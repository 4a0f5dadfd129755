// What an application must know to create each pipeline. Most of the work is in finding the static use of
// subgroups, which means flags, or on Vulkan 1.0 a refusal.

#ifndef TINGE_SPIRV_PIPELINES_H
#define TINGE_SPIRV_PIPELINES_H

#include "spirv/module.h"

INTERNAL void describe_pipelines(Writer *writer);

#endif

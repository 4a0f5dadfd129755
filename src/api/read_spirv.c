// The API's call that reads SPIR-V.

#include "api/read_call.h"

const tinge_output *tinge_read_spirv(const void *bytes, size_t size, const tinge_read_options *options) {
    static const tinge_read_options defaults = {0};
    return tinge_internal_read_call(read_spirv, bytes, size, options ? options : &defaults);
}

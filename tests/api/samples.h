// What the tests of the API share. Texts are scratch memory.

#ifndef API_SAMPLES_H
#define API_SAMPLES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <tinge.h>

#include "../run/support.h"

#define BUFFER "@group(0) @binding(0) var<storage, read_write> o: u32;"
#define KERNEL(body) \
    BUFFER "@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) index: u32) {" body "}"

#define OPTIONS(...) (&(tinge_spirv_options){__VA_ARGS__})
#define TEXT_OPTIONS(...) (&(tinge_text_options){__VA_ARGS__})
#define ASSERT_REFUSED(source, options, part) assert_non_null(strstr(refusal(source, options), part))

// A source that starts with this may use the experimental extensions.
#define EXPERIMENTAL "/* experimental */"

// A file of shaders/.
const char *sample(const char *name);

// These two fail the test on another verdict. Their results last until it ends.
const tinge_output *compiled(const char *source, const tinge_spirv_options *options); // and valid
const char *refusal(const char *source, const tinge_spirv_options *options);          // the messages

// The same for HLSL, MSL and GLSL.
const tinge_output *written(const char *source, const tinge_text_options *options);
const char *text_refusal(const char *source, const tinge_text_options *options);

// How often `part` is in the assembly of a module, in which ids have their source's names.
size_t occurrences(const tinge_output *output, const char *part);

// The features, then the extensions.
const char *needs(const tinge_output *output);
// Each descriptor of a variable, as "source>point type stages", and what is unusual about it.
const char *descriptors(const tinge_output *output, const char *name);

// Or the same text.
bool have_same_words(const tinge_output *left, const tinge_output *right);
const char *reflection_json(const tinge_reflection *reflection, const tinge_output *output);

int clean_up(void **state);
#define TEST(function) cmocka_unit_test_teardown(function, clean_up)

#endif

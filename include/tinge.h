// tinge: a compiler from WGSL, WESL and SPIR-V to SPIR-V, HLSL, MSL, GLSL and WGSL. MIT licence.
//
// One call compiles text to words:
//
//     const tinge_output *output = tinge_compile(source, length, NULL, NULL);
//     fputs(output->messages.text, stderr);
//     if (output->status == TINGE_OK)
//         create_shader_module(output->words, output->word_count);
//     tinge_output_free(output);
//
// Beneath it are WebGPU's two steps: tinge_check() is createShaderModule, and tinge_write_spirv() is
// createPipeline. tinge_write_text() writes the other languages, and tinge_reflect() describes a checked
// module.
//
// Options. Zero means the safe default in every field, and a null pointer means all defaults. Options and
// source text are only read during the call.
//
// Results. A module, output or reflection is never null: look at `status`, then give it to its `_free`
// function, also after a failure. It owns all that it points to, and may outlive the module that it came
// from. Its strings are UTF-8 and end with a zero byte.
//
// Threads. The library has no global state, and results never change. Any number of threads may use one
// module at once, if its allocator allows that. A call needs at most 512 KiB of stack, or 1 MiB if the
// library is built without optimisation.

#ifndef TINGE_H
#define TINGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TINGE_VERSION "0.2.0"

#ifndef TINGE_API
#if defined(_WIN32) && defined(TINGE_BUILD_SHARED)
#define TINGE_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(TINGE_BUILD_SHARED)
#define TINGE_API __attribute__((visibility("default")))
#else
#define TINGE_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

// The TINGE_VERSION of the library that is linked.
TINGE_API const char *tinge_version(void);

// Rises whenever the same source and options may give other output. Put it in the key of a shader cache.
TINGE_API uint32_t tinge_output_version(void);

typedef enum tinge_status {
    TINGE_OK,            // there may still be warnings
    TINGE_REFUSED,       // the shader, the pipeline or an option is wrong, or past a limit; see the messages
    TINGE_OUT_OF_MEMORY, // nothing has leaked
} tinge_status;

// ---- Messages ----

typedef enum tinge_severity { TINGE_ERROR, TINGE_WARNING, TINGE_INFO, TINGE_NOTE } tinge_severity;

typedef struct tinge_diagnostic {
    tinge_severity severity;
    const char *text;
    const char *file_name; // after the line map
    uint32_t line;         // from 1, after the line map; 0 if the message has no place in the source
    uint32_t column;       // from 1, in code points
    uint32_t offset;       // the span in the source that was given, or in the imported file, in bytes
    uint32_t length;
    uint32_t utf16_offset; // the same span in UTF-16 code units, as GPUCompilationMessage counts
    uint32_t utf16_length;
    const char *excerpt;  // the source line, safe to print; cut around the span if it is very long
    uint32_t caret_start; // the span within `excerpt`, in terminal cells from 0
    uint32_t caret_width;
    const struct tinge_diagnostic *notes; // related places and hints
    size_t note_count;
    const char *replacement; // for the span, if the text proposes one, as with "did you mean"; else null
} tinge_diagnostic;

typedef struct tinge_messages {
    const tinge_diagnostic *items;
    size_t count;
    const char *text; // all of them as TINGE_FORMAT_TEXT; "" if there are none
} tinge_messages;

typedef enum tinge_message_format {
    TINGE_FORMAT_TEXT,
    TINGE_FORMAT_COLOR, // text with ANSI colours
    TINGE_FORMAT_JSON,  // one array, on one line
} tinge_message_format;

// Works like snprintf: writes at most `capacity` bytes, the final zero included, and returns the length of
// the whole text. `buffer` may be null if `capacity` is 0.
TINGE_API size_t tinge_format_messages(const tinge_messages *messages, tinge_message_format format,
                                       char *buffer, size_t capacity);

// ---- Checking ----

// Set both functions or neither. Memory must be aligned as malloc's is.
typedef struct tinge_allocator {
    // Like realloc: `memory` is null for a new block; on failure it returns null and keeps the old block.
    void *(*reallocate)(void *user, void *memory, size_t old_size, size_t new_size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} tinge_allocator;

// For preprocessed text, like C's #line: from `line` on, the source came from `original_line` of `file_name`.
typedef struct tinge_line_mapping {
    uint32_t line;
    uint32_t original_line;
    const char *file_name; // null: the source's own name
} tinge_line_mapping;

// ---- WESL: imports and conditions ----

typedef struct tinge_package {
    const char *name;
    const char *folder; // its module a::b is the file FOLDER/a/b.wesl, or else FOLDER/a/b.wgsl
} tinge_package;

// All zero means that there is no such file.
typedef struct tinge_file {
    const char *text; // needs no final zero, and may start with a byte order mark
    size_t length;
    const char *error; // in place of the text: why the file is there but cannot be read
} tinge_file;

typedef struct tinge_tree_options {
    const tinge_package *packages;
    size_t package_count;
    // The library opens no file. Calls that share a tree may run these on several threads at once.
    tinge_file (*read)(void *user, const char *path);
    void (*release)(void *user, tinge_file file); // once its text or error is copied; may be null
    void *user;
    tinge_allocator allocator; // for what the tree keeps
} tinge_tree_options;

// A tree reads and parses each file when a call first needs it, and keeps that for later calls, from any
// number of threads. To see changed files, make a new one. Results need nothing of it.
typedef struct tinge_tree tinge_tree;

// Returns null if memory runs out. The packages are copied.
TINGE_API tinge_tree *tinge_tree_new(const tinge_tree_options *options);
TINGE_API void tinge_tree_free(tinge_tree *tree);

typedef struct tinge_constant {
    const char *name;  // of `constants::NAME`
    const char *value; // an expression, such as "4u"
} tinge_constant;

// ---- Modules ----

typedef struct tinge_check_options {
    const char *file_name; // for messages and debug information; default "shader.wgsl"
    // The language features that the target browser has, separated by commas, as in
    // navigator.gpu.wgslLanguageFeatures. Null allows all of the specification's; "" allows none.
    const char *language_features;
    bool experimental;                  // allow the extensions that are not yet in the specification
    const tinge_line_mapping *line_map; // in rising order of `line`
    size_t line_map_count;
    tinge_allocator allocator; // also serves all that is made from the module
    bool wgpu;         // allow the native extensions of wgpu, and with a warning what only its compiler takes
    bool preprocessed; // take `#line` and cpp's line markers, in place of `line_map`

    // With a tree, the source is WESL; and if it is null, the tree reads it too.
    tinge_tree *tree;
    const char *path; // the source's, which decides its package as the folders spell it; default `file_name`
    const char *const *flags; // for `@if`; one that is not here is false
    size_t flag_count;
    const tinge_constant *constants;
    size_t constant_count;
} tinge_check_options;

// The library allocates a module, and keeps the checked program behind these fields: do not copy one.
typedef struct tinge_module {
    tinge_status status;
    tinge_messages messages;
    const char *const *files; // the paths of those that it used from the tree, also if it is refused
    size_t file_count;
} tinge_module;

// Checks `length` bytes of UTF-8, which need no final zero. WGSL allows no byte order mark.
TINGE_API const tinge_module *tinge_check(const char *source, size_t length,
                                          const tinge_check_options *options);
TINGE_API void tinge_module_free(const tinge_module *module);

// ---- Writing SPIR-V ----

// The default comes first, so do not compare these by order.
typedef enum tinge_target {
    TINGE_VULKAN_1_1,
    TINGE_VULKAN_1_2,
    TINGE_VULKAN_1_3,
    TINGE_VULKAN_1_0, // has no subgroups
} tinge_target;

// From VkPhysicalDeviceProperties. Every module avoids the driver faults that are cheap to avoid; naming the
// driver adds the cures that cost time on other GPUs. A `driver_version` of 0 stands for any.
typedef struct tinge_driver {
    uint32_t vendor_id;
    uint32_t device_id;
    uint32_t driver_version;
} tinge_driver;

enum { TINGE_VENDOR_AMD = 0x1002, TINGE_VENDOR_QUALCOMM = 0x5143 };

typedef struct tinge_override_value {
    const char *key; // the override's name, or its @id in decimal; or a binding_array that needs a length
    double value;    // converted as WebGPU converts pipeline constants
} tinge_override_value;

typedef struct tinge_binding_point {
    uint32_t group; // Vulkan's descriptor set
    uint32_t binding;
} tinge_binding_point;

typedef struct tinge_binding_remap {
    tinge_binding_point from;
    tinge_binding_point to;
} tinge_binding_remap;

typedef enum tinge_binding_preset {
    TINGE_BINDINGS_SOURCE, // by the source's @group and @binding, and any remaps
    // As SDL3's GPU API binds, for one entry point: see tinge_pipeline.sdl3 and tinge_binding.slot. The
    // default target is then SDL's, Vulkan 1.0. For Vulkan 1.1, also set `spirv_version`.
    TINGE_BINDINGS_SDL3,
} tinge_binding_preset;

typedef struct tinge_spirv_options {
    const char *entry_point; // null: all of them, in one module
    const tinge_override_value *overrides;
    size_t override_count;

    tinge_target target;
    // 10, or 13 to 16, for SPIR-V 1.0 or 1.3 to 1.6. The default is the target's newest: 1.0, 1.3, 1.5 or
    // 1.6. Only Vulkan 1.0 takes 1.0, and Vulkan 1.1 takes 1.4 with VK_KHR_spirv_1_4.
    uint32_t spirv_version;

    bool disable_robustness;     // leave indices and texture coordinates unchecked
    bool disable_workgroup_init; // leave workgroup memory as it is found
    bool disable_loop_bounding;  // let the driver assume that every loop ends

    bool strip_names;   // no source names, but those of entry points
    bool debug_info;    // the source text, and a line for each instruction
    bool flip_y;        // negate the y of each vertex position, as naga does by default
    bool f16_io_as_f32; // for devices without storageInputOutput16
    // Clamp frag_depth between two f32 push constants, the least depth then the greatest. They follow the
    // immediate data of all the source's vertex and fragment shaders: see tinge_pipeline.depth_range_offset.
    bool clamp_frag_depth;
    // Overrides stay specialisation constants, and `overrides` sets their defaults. Each has the SpecId that
    // tinge_override.id gives.
    bool spec_constants;
    // Declare a combined image sampler for each texture and sampler that are used together. A texture's
    // first pair has the texture's binding; a further pair gets a free one: see tinge_output.bindings.
    bool combine_samplers;

    // Applied last, so also to the bindings that tinge adds. One that is repeated, or that matches neither
    // such a binding nor any variable of the source, is refused.
    const tinge_binding_remap *remaps;
    size_t remap_count;

    bool no_point_size; // vertex shaders leave PointSize out, and so cannot draw points
    tinge_driver driver;
    tinge_binding_preset bindings;
} tinge_spirv_options;

typedef enum tinge_stage { TINGE_VERTEX = 1, TINGE_FRAGMENT = 2, TINGE_COMPUTE = 4 } tinge_stage;

// The values of VkDescriptorType.
typedef enum tinge_descriptor_type {
    TINGE_DESCRIPTOR_SAMPLER = 0,
    TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER = 1,
    TINGE_DESCRIPTOR_SAMPLED_IMAGE = 2,
    TINGE_DESCRIPTOR_STORAGE_IMAGE = 3,
    TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER = 5,
    TINGE_DESCRIPTOR_UNIFORM_BUFFER = 6,
    TINGE_DESCRIPTOR_STORAGE_BUFFER = 7,
    TINGE_DESCRIPTOR_INPUT_ATTACHMENT = 10,
    TINGE_DESCRIPTOR_ACCELERATION_STRUCTURE = 1000150000,
} tinge_descriptor_type;

typedef enum tinge_binding_role {
    TINGE_ROLE_RESOURCE,            // the source's variable; for a texture_external, its first plane
    TINGE_ROLE_EXTERNAL_PLANE,      // the second plane of a texture_external
    TINGE_ROLE_EXTERNAL_PARAMETERS, // the parameter block of a texture_external
    TINGE_ROLE_FRAMEBUFFER_FETCH,   // the input attachment behind a @color input
    // The rest are uniform buffers, in HLSL, MSL and GLSL, or for SDL3.
    TINGE_ROLE_IMMEDIATE,      // the immediate data, and any depth range
    TINGE_ROLE_NUM_WORKGROUPS, // three u32: the size of the dispatch
    TINGE_ROLE_FIRST_INDICES,  // two u32: the draw's first (or base) vertex, and its first instance
    TINGE_ROLE_BUFFER_SIZES,   // a u32 for each `size_index`: the bytes that are bound
    TINGE_ROLE_TEXTURE_COUNTS, // a u32 for each texture unit: the levels or samples of what is bound there
} tinge_binding_role;

// Which of SDL3's calls binds a resource. In a vertex or fragment shader, all storage is read-only.
typedef enum tinge_slot_class {
    TINGE_SLOT_NONE,           // without TINGE_BINDINGS_SDL3
    TINGE_SLOT_UNIFORM_BUFFER, // SDL_PushGPU...UniformData()
    TINGE_SLOT_SAMPLER,        // SDL_BindGPU...Samplers(): a texture, with its sampler or else with any
    TINGE_SLOT_READONLY_STORAGE_TEXTURE,  // SDL_BindGPU...StorageTextures()
    TINGE_SLOT_READONLY_STORAGE_BUFFER,   // SDL_BindGPU...StorageBuffers()
    TINGE_SLOT_READWRITE_STORAGE_TEXTURE, // SDL_BeginGPUComputePass()
    TINGE_SLOT_READWRITE_STORAGE_BUFFER,  // likewise
} tinge_slot_class;

// A descriptor for a resource that the written entry points statically use. If they have different variables
// at one point, that is listed once, unless the SPIR-V declares them with different descriptor types.
typedef struct tinge_binding {
    const char *name;           // of the source's variable, or of one of those
    tinge_binding_point source; // the variable's @group and @binding
    tinge_binding_point point;  // where the SPIR-V has it
    tinge_descriptor_type type;
    tinge_binding_role role;
    uint32_t count;           // 1, or the length of a binding_array: 0 if it has none
    uint32_t stages;          // the tinge_stage bits of the entry points that use it
    bool declared;            // false if only dead code uses it, so that the SPIR-V leaves it out
    const char *sampler_name; // for a combined image sampler, else null
    tinge_binding_point sampler_source;
    // In HLSL, MSL and GLSL, `point` is the register space and the slot.
    char register_class;   // HLSL's 'b', 't', 'u' or 's'; else 0
    const char *text_name; // in the text, if it is declared: what WebGL2 binds by
    int32_t size_index;    // its place in the buffer of sizes or of texture counts, or -1
    // The `from` of a remap that moves it. For what tinge adds, it may differ from `source`.
    tinge_binding_point remap_from;
    // For SDL3. These and `size_index` are the same in every language.
    tinge_slot_class slot_class;
    uint32_t slot; // from 0 in each class
} tinge_binding;

// The fields of these names in SDL_GPUShaderCreateInfo and SDL_GPUComputePipelineCreateInfo.
typedef struct tinge_sdl3_counts {
    uint32_t num_samplers;
    uint32_t num_uniform_buffers;
    uint32_t num_storage_textures; // vertex and fragment shaders
    uint32_t num_storage_buffers;
    uint32_t num_readonly_storage_textures; // compute shaders
    uint32_t num_readonly_storage_buffers;
    uint32_t num_readwrite_storage_textures;
    uint32_t num_readwrite_storage_buffers;
} tinge_sdl3_counts;

// What is known of an entry point once its overrides have values.
typedef struct tinge_pipeline {
    const char *entry_point;
    tinge_stage stage;
    uint32_t workgroup_size[3];  // zeros unless compute
    uint32_t subgroup_size;      // from @subgroup_size, for requiredSubgroupSize; else 0
    uint64_t workgroup_memory;   // bytes, counted as for WebGPU's maxComputeWorkgroupStorageSize
    uint32_t push_constant_size; // bytes
    uint32_t depth_range_offset; // with clamp_frag_depth: where the two push constants are
    // Flags for VkPipelineShaderStageCreateInfo: REQUIRE_FULL_SUBGROUPS and ALLOW_VARYING_SUBGROUP_SIZE.
    bool requires_full_subgroups;
    bool allows_varying_subgroup_size;
    const char *function;          // the entry point's name in HLSL, MSL or GLSL; else null
    const tinge_sdl3_counts *sdl3; // null without TINGE_BINDINGS_SDL3
} tinge_pipeline;

// What a declaration at module scope, or a member of a struct, is called in minified WGSL.
typedef struct tinge_new_name {
    const char *name; // in the source
    const char *new_name;
    const char *structure; // the source's name of a member's struct; else null
} tinge_new_name;

typedef struct tinge_output {
    tinge_status status;
    tinge_messages messages;
    const uint32_t *words; // this and all below are empty unless the status is TINGE_OK
    size_t word_count;
    const tinge_pipeline *pipelines; // in source order
    size_t pipeline_count;
    const tinge_binding *bindings;
    size_t binding_count;
    const char *const *vulkan_features; // what the device must enable, such as "shaderFloat16"
    size_t vulkan_feature_count;
    const char *const *vulkan_extensions; // such as "VK_KHR_shader_float16_int8"
    size_t vulkan_extension_count;

    // HLSL, MSL and GLSL have these in place of the words and Vulkan's lists.
    const char *text;
    size_t text_length;
    uint32_t language_version;              // the least that the text needs, as in tinge_text_options
    const char *const *language_extensions; // GLSL's that the text requires, or flags that its compiler needs
    size_t language_extension_count;

    // WGSL has only the text. Minified, it also has a name for each declaration and member that is left.
    const tinge_new_name *new_names;
    size_t new_name_count;

    const char *const *files; // as a module's, from a call that takes a source
    size_t file_count;

    const struct tinge_answer *answers; // from tinge_ask()
    size_t answer_count;
} tinge_output;

// Writes one entry point of a module, or all. The messages are this step's only. A module that was refused
// gives an output that is refused.
TINGE_API const tinge_output *tinge_write_spirv(const tinge_module *module,
                                                const tinge_spirv_options *options);

// Both steps in one call, with the messages of both.
TINGE_API const tinge_output *tinge_compile(const char *source, size_t length,
                                            const tinge_check_options *check_options,
                                            const tinge_spirv_options *spirv_options);
TINGE_API void tinge_output_free(const tinge_output *output);

// ---- Writing HLSL, MSL and GLSL ----

typedef enum tinge_text_target {
    TINGE_D3D12,     // HLSL 2021, for DXC
    TINGE_D3D12_FXC, // HLSL, shader model 5.1
    TINGE_D3D11,     // HLSL, shader model 5.0, without register spaces
    TINGE_METAL,     // MSL
    TINGE_GLES_3_1,  // GLSL ES 3.10
    TINGE_GL_4_3,    // GLSL 4.30
    TINGE_WEBGL2,    // GLSL ES 3.00
} tinge_text_target;

// Fields that tinge_spirv_options also has mean the same.
typedef struct tinge_text_options {
    tinge_text_target target;
    const char *entry_point; // a text holds one; null if the module has no other
    const tinge_override_value *overrides;
    size_t override_count;
    // The newest that the text may need: 60 to 69 for DXC's shader model, or 23 for MSL 2.3 and so on. By
    // default, any. GLSL's is its `#version`, and FXC's 50 or 51.
    uint32_t language_version;

    bool disable_robustness;
    bool disable_workgroup_init;
    bool disable_loop_bounding;

    bool strip_names; // the shortest text
    bool debug_info;  // #line directives
    bool flip_y;
    bool clamp_frag_depth;

    const tinge_binding_remap *remaps; // from the source's group and binding to a register space and a slot
    size_t remap_count;
    bool no_point_size;
    tinge_binding_preset bindings; // for Direct3D 12 and Metal
} tinge_text_options;

// As tinge_write_spirv() and tinge_compile().
TINGE_API const tinge_output *tinge_write_text(const tinge_module *module, const tinge_text_options *options);
TINGE_API const tinge_output *tinge_compile_text(const char *source, size_t length,
                                                 const tinge_check_options *check_options,
                                                 const tinge_text_options *text_options);

// ---- Writing WGSL ----

typedef struct tinge_wgsl_options {
    const char *entry_point;               // drops the others, and all that only they use; null keeps all
    const tinge_override_value *overrides; // these become constants, and the others stay
    size_t override_count;
    bool minify; // the fewest bytes, in place of the canonical style
    // For `minify`, separated by commas: declarations at module scope and members that keep their names.
    const char *keep_names;
} tinge_wgsl_options;

// Checks the source, and writes it again.
TINGE_API const tinge_output *tinge_compile_wgsl(const char *source, size_t length,
                                                 const tinge_check_options *check_options,
                                                 const tinge_wgsl_options *wgsl_options);

// Checks the source, and gives it as one text of WGSL, laid out as it was written. This needs none of the
// formatter, so a program that only links stays small.
TINGE_API const tinge_output *tinge_link(const char *source, size_t length,
                                         const tinge_check_options *options);

// Writes the source in the canonical style. Only its syntax must be right.
TINGE_API const tinge_output *tinge_format_wgsl(const char *source, size_t length,
                                                const tinge_check_options *options);

// ---- Reading SPIR-V ----

typedef struct tinge_read_options {
    const char *file_name;         // for messages; default "shader.spv"
    const char *language_features; // as in tinge_check_options
    // A sampler that shares its binding, as in a combined image sampler, moves up by so many; default 100.
    uint32_t sampler_offset;
    tinge_allocator allocator;
} tinge_read_options;

// Reads `size` bytes of SPIR-V for Vulkan, in either byte order and at any alignment. They need not be valid.
// The output has checked WGSL as its `text`, which the other calls take; tinge_format_wgsl() breaks its long
// lines. Its `bindings` are the resources there: each one's `source` is the module's set and binding, and its
// `point` the text's.
TINGE_API const tinge_output *tinge_read_spirv(const void *bytes, size_t size,
                                               const tinge_read_options *options);

// ---- Questions from an editor ----

// Each says what its answers are, and what their `span` is. The first five are about a position. If the flags
// remove the code there, they are changed to keep it; and references are found under all conditions. A
// reference of the kind TINGE_IS_CODE may or may not be one: an error hides the type before its '.', or
// conditions choose what is imported.
typedef enum tinge_topic {
    TINGE_ASK_HOVER,       // what the name there stands for; the span is that name
    TINGE_ASK_DEFINITION,  // the same, with the name in its declaration, or the start of a module's file
    TINGE_ASK_REFERENCES,  // each name in the source that stands for it, as it is spelt there
    TINGE_ASK_COMPLETIONS, // all that may be written there, nearest first; the span is the word to replace
    TINGE_ASK_SIGNATURES,  // each overload of the call around it; the span is the argument's, in `detail`
    TINGE_ASK_SYMBOLS,     // the declarations at module scope, each struct followed by its members
    TINGE_ASK_TYPES,       // each name that is declared without a type, with its type as the `detail`
    TINGE_ASK_REMOVED,     // each stretch that a condition removes
} tinge_topic;

typedef struct tinge_question {
    tinge_topic topic;
    uint32_t offset;   // in bytes, from the start of the file
    bool counts_utf16; // `offset` is in UTF-16 code units
    // Null for the source. For references, another file lets the position be that of a definition there.
    const char *file_name;
} tinge_question;

typedef enum tinge_answer_kind {
    TINGE_IS_CODE,
    TINGE_IS_FUNCTION,
    TINGE_IS_STRUCT,
    TINGE_IS_TYPE, // an alias, or one of WGSL's own
    TINGE_IS_VAR,
    TINGE_IS_LET,
    TINGE_IS_CONST,
    TINGE_IS_OVERRIDE,
    TINGE_IS_PARAMETER,
    TINGE_IS_MEMBER,
    TINGE_IS_SWIZZLE,
    TINGE_IS_BUILTIN, // a function
    TINGE_IS_ENUMERANT,
    TINGE_IS_ATTRIBUTE,
    TINGE_IS_KEYWORD,
    TINGE_IS_MODULE,
    TINGE_IS_FOLDER, // a completion for the caller to expand: the modules in the folder that is its `name`
} tinge_answer_kind;

typedef struct tinge_span {
    uint32_t offset; // in bytes
    uint32_t length;
    uint32_t utf16_offset;
    uint32_t utf16_length;
} tinge_span;

// No string is null.
typedef struct tinge_answer {
    tinge_answer_kind kind;
    const char *name;
    const char *detail;    // in WGSL: a declaration with its type and value, or a line for each overload
    const char *comment;   // plain text: the layout in memory, and the comment above the declaration
    const char *file_name; // that the spans lie in
    tinge_span span;
    tinge_span extent; // the whole declaration of a symbol; else the span again
} tinge_answer;

// Gives only `answers`, and `files`. The source and its imports may have any errors: those are passed over,
// and tinge_check() reports them. A line map is ignored.
TINGE_API const tinge_output *tinge_ask(const char *source, size_t length, const tinge_check_options *options,
                                        const tinge_question *question);

// ---- Checking a pipeline, as WebGPU does ----

typedef struct tinge_pipeline_options {
    const char *entry_point; // null: each of them
    const tinge_override_value *overrides;
    size_t override_count;
    // "webgpu" for WebGPU's default limits; after commas, those that differ, as in "webgpu,maxBindGroups=8".
    // Null checks none.
    const char *limits;
} tinge_pipeline_options;

// Settles the overrides and checks the limits, for no target. Gives only `pipelines`. An override may lack a
// value: a workgroup size that depends on it is 0, and with `limits` gets a warning.
TINGE_API const tinge_output *tinge_check_pipelines(const tinge_module *module,
                                                    const tinge_pipeline_options *options);

// Checks that each input of a fragment shader is an output of a vertex shader, with the same type and
// interpolation, and that one layout serves both. The modules may be one. A null name stands for the module's
// only entry point of that stage. Gives only messages, whose notes may lie in the vertex shader's source.
TINGE_API const tinge_output *tinge_check_stages(const tinge_module *vertex, const char *vertex_entry_point,
                                                 const tinge_module *fragment,
                                                 const char *fragment_entry_point);

// ---- Seeing the IR ----

// Gives only a `text`: the module's IR as it was checked and then as it is lowered for the text options, or
// else the SPIR-V options, unless both are null. It is for people who work on tinge, and its format is not
// stable.
TINGE_API const tinge_output *tinge_list_ir(const tinge_module *module,
                                            const tinge_spirv_options *spirv_options,
                                            const tinge_text_options *text_options);

// ---- Reflection ----
//
// Types are spelt as in WGSL ("vec3<f32>"). Other strings are WebGPU's values for a bind group layout
// entry, and null where they do not apply.

typedef struct tinge_struct tinge_struct;

// Where something is declared. It is zero for plain WGSL without a line map.
typedef struct tinge_place {
    const char *file_name;
    uint32_t line;
} tinge_place;

// How a host-shareable type lies in memory.
typedef struct tinge_layout {
    const char *type;
    uint32_t size; // with a runtime-sized array counted as one element
    uint32_t alignment;
    uint32_t stride;                    // between an array's elements or a matrix's columns, else 0
    uint32_t count;                     // of those; 0 for a runtime-sized array
    const struct tinge_layout *element; // of an array, else null
    const tinge_struct *structure;      // of a struct, else null
    const char *scalar;                 // "f32" and so on: of a scalar, vector, matrix or atomic, else null
    uint32_t rows;                      // of those: the scalars in it, or in each column of a matrix
    bool runtime_sized;                 // it is, or ends with, a runtime-sized array or buffer
} tinge_layout;

typedef struct tinge_member {
    const char *name;
    uint32_t offset;
    uint32_t size; // with @size
    const tinge_layout *layout;
    const char *builtin; // its @builtin, or null
} tinge_member;

struct tinge_struct {
    const char *name;
    uint32_t size;
    uint32_t alignment;
    const tinge_member *members;
    size_t member_count;
    tinge_place place;
    bool host_shareable; // false if no buffer could hold it, as with a bool
};

typedef enum tinge_resource_kind {
    TINGE_UNIFORM_BUFFER,
    TINGE_STORAGE_BUFFER,
    TINGE_SAMPLER,
    TINGE_TEXTURE,
    TINGE_STORAGE_TEXTURE,
    TINGE_EXTERNAL_TEXTURE,
    TINGE_TEXEL_BUFFER,
    TINGE_INPUT_ATTACHMENT,
    TINGE_ACCELERATION_STRUCTURE,
} tinge_resource_kind;

typedef struct tinge_resource {
    const char *name;
    const char *type;
    tinge_binding_point point;
    tinge_resource_kind kind;
    uint32_t count;             // 1, or the length of a binding_array: 0 if it has none
    const char *access;         // "read-only", "write-only", "read-write" or wgpu's "atomic"
    uint32_t min_binding_size;  // buffers
    const tinge_layout *layout; // buffers
    const char *sampler_type;   // "filtering" or "comparison"
    const char *view_dimension; // "1d", "2d", "2d-array", "cube", "cube-array" or "3d"
    // "float" if this entry point uses it with a sampler, else "unfilterable-float"; "sint", "uint", "depth"
    const char *sample_type;
    bool multisampled;
    const char *format;              // storage textures and texel buffers
    uint32_t input_attachment_index; // input attachments
    tinge_place place;
    bool used; // statically, by some entry point
} tinge_resource;

typedef struct tinge_sampled_pair {
    const tinge_resource *texture;
    const tinge_resource *sampler;
} tinge_sampled_pair;

// An input or output of an entry point. A struct gives one for each member.
typedef struct tinge_io {
    const char *name; // "" for a return value that is not a struct
    const char *type;
    const char *builtin;       // such as "position"; null for the others
    int64_t location;          // -1 if it has none
    int32_t blend_src;         // -1 if it has none
    int32_t color;             // of @color; -1 if it has none
    const char *interpolation; // "perspective", "linear" or "flat", between vertex and fragment stages
    const char *sampling;      // "center", "centroid", "sample", "first" or "either", likewise
    bool invariant;
} tinge_io;

typedef struct tinge_override {
    const char *name;
    const char *type;
    uint32_t id; // the @id, or else the lowest number that no other override has
    bool has_explicit_id;
    bool has_default;      // it has an initializer
    bool default_is_known; // which depends on no other override, and is:
    double default_value;
    tinge_place place;
} tinge_override;

typedef struct tinge_entry_point {
    const char *name;
    tinge_stage stage;
    uint32_t workgroup_size[3];    // 0 where an override decides: see tinge_pipeline
    uint64_t workgroup_memory;     // without the variables whose size an override decides
    const tinge_layout *immediate; // its var<immediate>, or null
    const tinge_io *inputs;
    size_t input_count;
    const tinge_io *outputs;
    size_t output_count;
    const tinge_resource *resources; // statically used, in WebGPU's sense; by group, then binding
    size_t resource_count;
    const tinge_sampled_pair *sampled_pairs;
    size_t sampled_pair_count;
    const tinge_override *const *overrides; // statically used
    size_t override_count;
    const char *early_depth_test; // the argument of wgpu's attribute, or null
    tinge_place place;
} tinge_entry_point;

typedef struct tinge_immediate {
    const char *name;
    const tinge_layout *layout;
} tinge_immediate;

// A `const` at module scope. The rest is empty unless it is a finite scalar, vector or matrix.
typedef struct tinge_const {
    const char *name;
    const char *type;
    const char *scalar;            // as in a layout, or "abstract-int" or "abstract-float"
    const char *const *components; // column by column, in digits that read back exactly: "-3", "0.1", "true"
    size_t component_count;
    double value; // the first of them
} tinge_const;

typedef struct tinge_reflection {
    tinge_status status;
    tinge_messages messages;
    const tinge_entry_point *entry_points; // in source order
    size_t entry_point_count;
    const tinge_override *overrides; // in source order
    size_t override_count;
    const tinge_struct *const *structs; // all that buffers and immediate data hold, innermost first
    size_t struct_count;

    // All that the source declares, used or not, in source order. Other structs follow those that they hold.
    const tinge_struct *const *other_structs; // the ones that `structs` leaves out
    size_t other_struct_count;
    const tinge_resource *resources; // `sample_type` is "float" if it is that for any entry point
    size_t resource_count;
    const tinge_immediate *immediates;
    size_t immediate_count;
    const tinge_const *constants;
    size_t constant_count;

    // Null. In a copy, set it to what tinge_read_spirv() gave, and the JSON lists those bindings too.
    const tinge_output *spirv_input;
} tinge_reflection;

TINGE_API const tinge_reflection *tinge_reflect(const tinge_module *module);
TINGE_API void tinge_reflection_free(const tinge_reflection *reflection);

// The reflection as JSON, in the manner of tinge_format_messages(). With an `output` of the same module, it
// covers that output's entry points, and adds what depends on overrides and the target.
TINGE_API size_t tinge_format_reflection(const tinge_reflection *reflection, const tinge_output *output,
                                         char *buffer, size_t capacity);

// ---- Host types ----

typedef enum tinge_host_language {
    TINGE_HOST_C, // a header for C11 and C++11
    TINGE_HOST_TYPESCRIPT,
} tinge_host_language;

typedef struct tinge_host_options {
    tinge_host_language language;
    const char *prefix; // of each name in C; default "shader"
    // Outputs of the same module, at most one for each entry point. They give its workgroup size after
    // overrides and its slots on their target. One that has bindings must hold a single entry point.
    const tinge_output *const *outputs;
    size_t output_count;
} tinge_host_options;

// Gives only a `text`: the module's structs, bindings, locations and constants, for the program that runs it.
TINGE_API const tinge_output *tinge_write_host_types(const tinge_reflection *reflection,
                                                     const tinge_host_options *options);

#ifdef __cplusplus
}
#endif

#endif

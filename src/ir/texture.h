// The tables of texture kinds and of texel formats.

#ifndef TINGE_IR_TEXTURE_H
#define TINGE_IR_TEXTURE_H

#include "base/vocabulary.h"
#include "ir/scalar.h"

// ---- Kinds ----

#define TEXTURE_ENUMERATOR(name, text) KIND_##name,
typedef enum TextureKind { TEXTURE_NAMES(TEXTURE_ENUMERATOR) TEXTURE_KIND_COUNT } TextureKind;

typedef enum TextureTrait {
    TAKES_SCALAR = 1 << 0, // in its template list
    TAKES_FORMAT = 1 << 1, // and an access mode. With neither, it has no list, and its texels are f32
    HOLDS_DEPTH = 1 << 2,
    HAS_LEVELS = 1 << 3,
    HAS_SAMPLES = 1 << 4,
    HAS_LAYERS = 1 << 5,
    SHAPE_LINE = 1 << 6, // without a shape, it is a plane
    SHAPE_VOLUME = 1 << 7,
    SHAPE_CUBE = 1 << 8,
} TextureTrait;

// clang-format off
#define TEXTURE_KINDS(X, c) \
    X(c, TEXTURE_1D,                    TAKES_SCALAR | HAS_LEVELS | SHAPE_LINE) \
    X(c, TEXTURE_2D,                    TAKES_SCALAR | HAS_LEVELS) \
    X(c, TEXTURE_2D_ARRAY,              TAKES_SCALAR | HAS_LEVELS | HAS_LAYERS) \
    X(c, TEXTURE_3D,                    TAKES_SCALAR | HAS_LEVELS | SHAPE_VOLUME) \
    X(c, TEXTURE_CUBE,                  TAKES_SCALAR | HAS_LEVELS | SHAPE_CUBE) \
    X(c, TEXTURE_CUBE_ARRAY,            TAKES_SCALAR | HAS_LEVELS | SHAPE_CUBE | HAS_LAYERS) \
    X(c, TEXTURE_MULTISAMPLED_2D,       TAKES_SCALAR | HAS_SAMPLES) \
    X(c, TEXTURE_DEPTH_2D,              HOLDS_DEPTH | HAS_LEVELS) \
    X(c, TEXTURE_DEPTH_2D_ARRAY,        HOLDS_DEPTH | HAS_LEVELS | HAS_LAYERS) \
    X(c, TEXTURE_DEPTH_CUBE,            HOLDS_DEPTH | HAS_LEVELS | SHAPE_CUBE) \
    X(c, TEXTURE_DEPTH_CUBE_ARRAY,      HOLDS_DEPTH | HAS_LEVELS | SHAPE_CUBE | HAS_LAYERS) \
    X(c, TEXTURE_DEPTH_MULTISAMPLED_2D, HOLDS_DEPTH | HAS_SAMPLES) \
    X(c, TEXTURE_STORAGE_1D,            TAKES_FORMAT | SHAPE_LINE) \
    X(c, TEXTURE_STORAGE_2D,            TAKES_FORMAT) \
    X(c, TEXTURE_STORAGE_2D_ARRAY,      TAKES_FORMAT | HAS_LAYERS) \
    X(c, TEXTURE_STORAGE_3D,            TAKES_FORMAT | SHAPE_VOLUME) \
    X(c, TEXTURE_EXTERNAL,              0) \
    X(c, TEXEL_BUFFER,                  TAKES_FORMAT | SHAPE_LINE) \
    X(c, INPUT_ATTACHMENT,              TAKES_SCALAR)
// clang-format on

#define KIND_BIT(name) (1U << KIND_##name)
#define TEXTURE_IF(wanted, name, traits) MEMBER_IF(wanted, KIND_##name, traits)
#define TEXTURES_WITH(traits) (0 TEXTURE_KINDS(TEXTURE_IF, traits))

_Static_assert(TEXTURE_KIND_COUNT < 32, "a set has a bit for each kind");
_Static_assert(TEXTURES_WITH(0) == (1U << TEXTURE_KIND_COUNT) - 1, "each kind needs a row");

// Sets of kinds.
enum {
    COLOR_TEXTURES = TEXTURES_WITH(TAKES_SCALAR | HAS_LEVELS),
    DEPTH_TEXTURES = TEXTURES_WITH(HOLDS_DEPTH | HAS_LEVELS),
    ANY_DEPTH_TEXTURES = TEXTURES_WITH(HOLDS_DEPTH),
    MIPMAPPED_TEXTURES = TEXTURES_WITH(HAS_LEVELS),
    MULTISAMPLED_TEXTURES = TEXTURES_WITH(HAS_SAMPLES),
    STORAGE_TEXTURES = TEXTURES_WITH(TAKES_FORMAT),
    TEMPLATED_TEXTURES = TEXTURES_WITH(TAKES_SCALAR) | STORAGE_TEXTURES,
    ARRAYED_TEXTURES = TEXTURES_WITH(HAS_LAYERS),
    LINE_TEXTURES = TEXTURES_WITH(SHAPE_LINE),
    VOLUME_TEXTURES = TEXTURES_WITH(SHAPE_VOLUME),
    CUBE_TEXTURES = TEXTURES_WITH(SHAPE_CUBE),
};

static inline TextureKind texture_kind_named(uint32_t word) {
    return (TextureKind)(word - FIRST_TEXTURE_WORD);
}

static inline const char *texture_kind_name(uint32_t kind) {
    return word_text(FIRST_TEXTURE_WORD + kind);
}

// How many numbers a texture's size has.
static inline uint32_t texture_dimensions(uint32_t kind) {
    return is_among(kind, LINE_TEXTURES) ? 1 : is_among(kind, VOLUME_TEXTURES) ? 3 : 2;
}

// ---- Formats ----

#define FORMAT_ENUMERATOR(name, text) FORMAT_##name,
typedef enum Format { FORMAT_NAMES(FORMAT_ENUMERATOR) FORMAT_COUNT } Format;

typedef enum ChannelEncoding {
    CHANNEL_UNORM,
    CHANNEL_SNORM,
    CHANNEL_UINT,
    CHANNEL_SINT,
    CHANNEL_FLOAT
} ChannelEncoding;

typedef struct FormatRow {
    uint8_t channels;
    uint8_t channel_bits; // of the widest
    uint8_t encoding;     // a ChannelEncoding
    bool is_tier1;        // it needs texture_formats_tier1
} FormatRow;

INTERNAL_TABLE const FormatRow format_rows[FORMAT_COUNT];

static inline const char *format_name(uint32_t format) {
    return word_text(FIRST_FORMAT_WORD + format);
}

static inline bool is_tier1_format(uint32_t format) {
    return format_rows[format].is_tier1;
}

// Of the texels that a shader sees.
static inline Scalar format_scalar(uint32_t format) {
    uint32_t encoding = format_rows[format].encoding;
    return format_rows[format].channel_bits == 64 ? SCALAR_U64
           : encoding == CHANNEL_UINT             ? SCALAR_U32
           : encoding == CHANNEL_SINT             ? SCALAR_I32
                                                  : SCALAR_F32;
}

#endif

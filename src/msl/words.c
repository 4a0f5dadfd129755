// The names that a shader cannot take: C++'s keywords, and the types, functions and macros of Metal's
// library.

#include "msl/parts.h"

// clang-format off
static const char msl_words[] =
    "BFLOAT_DECIMAL_DIG BFLOAT_DIG BFLOAT_EPSILON BFLOAT_MANT_DIG BFLOAT_MAX BFLOAT_MAX_10_EXP "
    "BFLOAT_MAX_EXP BFLOAT_MIN BFLOAT_MIN_10_EXP BFLOAT_MIN_EXP BFLOAT_RADIX CHAR_BIT CHAR_MAX CHAR_MIN "
    "DBL_DECIMAL_DIG DBL_DIG DBL_EPSILON DBL_MANT_DIG DBL_MAX DBL_MAX_10_EXP DBL_MAX_EXP DBL_MIN "
    "DBL_MIN_10_EXP DBL_MIN_EXP DBL_RADIX FLT_DECIMAL_DIG FLT_DIG FLT_EPSILON FLT_MANT_DIG FLT_MAX "
    "FLT_MAX_10_EXP FLT_MAX_EXP FLT_MIN FLT_MIN_10_EXP FLT_MIN_EXP FLT_RADIX FP_ILOGB0 FP_ILOGBNAN "
    "HALF_DECIMAL_DIG HALF_DIG HALF_EPSILON HALF_MANT_DIG HALF_MAX HALF_MAX_10_EXP HALF_MAX_EXP HALF_MIN "
    "HALF_MIN_10_EXP HALF_MIN_EXP HALF_RADIX HUGE_VAL HUGE_VALBF HUGE_VALF HUGE_VALH INFINITY INT_MAX "
    "INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN MAXBFLOAT MAXFLOAT MAXHALF "
    "MTLQuadTessellationFactorsHalf MTLTriangleTessellationFactorsHalf M_1_PI M_1_PI_BF M_1_PI_F M_1_PI_H "
    "M_2_PI M_2_PI_BF M_2_PI_F M_2_PI_H M_2_SQRTPI M_2_SQRTPI_BF M_2_SQRTPI_F M_2_SQRTPI_H M_E M_E_BF M_E_F "
    "M_E_H M_LN10 M_LN10_BF M_LN10_F M_LN10_H M_LN2 M_LN2_BF M_LN2_F M_LN2_H M_LOG10E M_LOG10E_BF "
    "M_LOG10E_F M_LOG10E_H M_LOG2E M_LOG2E_BF M_LOG2E_F M_LOG2E_H M_PI M_PI_2 M_PI_2_BF M_PI_2_F M_PI_2_H "
    "M_PI_4 M_PI_4_BF M_PI_4_F M_PI_4_H M_PI_BF M_PI_F M_PI_H M_SQRT1_2 M_SQRT1_2_BF M_SQRT1_2_F "
    "M_SQRT1_2_H M_SQRT2 M_SQRT2_BF M_SQRT2_F M_SQRT2_H NAN NULL SCHAR_MAX SCHAR_MIN SHRT_MAX SHRT_MIN "
    "UCHAR_MAX UINT_MAX ULLONG_MAX ULONG_MAX USHRT_MAX abs absdiff access acos acosh add_const add_pointer "
    "address addsat alignas alignment_of alignof all and and_eq any array array_ref as_type asin asinh asm "
    "assert atan atan2 atanh atomic atomic_bool atomic_compare_exchange_weak_explicit "
    "atomic_exchange_explicit atomic_fetch_add_explicit atomic_fetch_and_explicit atomic_fetch_max_explicit "
    "atomic_fetch_min_explicit atomic_fetch_or_explicit atomic_fetch_sub_explicit atomic_fetch_xor_explicit "
    "atomic_float atomic_int atomic_load_explicit atomic_max_explicit atomic_min_explicit "
    "atomic_store_explicit atomic_thread_fence atomic_uint atomic_ulong auto bias bitand bitor "
    "bool_constant border_color break case catch ceil char16_t char32_t char8_t clamp class clz co_await "
    "co_return co_yield coherence coherent command_buffer common_type compare_func compl component "
    "compute_command compute_pipeline_state concept conditional conditional_t conjunction const const_cast "
    "constant consteval constexpr constinit continue coord copysign cos cosh cospi cross ctz cull_mode "
    "decay decltype declval default defined delete depth2d depth2d_array depth2d_ms depth2d_ms_array "
    "depth_clip_mode depth_stencil_state depthcube depthcube_array determinant device dextents dfdx dfdy "
    "discard_fragment disjunction distance distance_squared divide do dot dynamic_cast dynamic_extent else "
    "enable_if enable_if_t enum exp exp10 exp2 explicit export extent extents extern extract_bits fabs "
    "faceforward false false_type fast fdim filter final float_denorm_style float_round_style floor fma "
    "fmax fmax3 fmedian3 fmin fmin3 fmod for fract fragment frexp friend fwidth get_num_samples "
    "get_sample_position goto gradient2d gradient3d gradientcube hadd if ilogb imageblock "
    "imageblock_data_rate imageblock_layout_explicit imageblock_layout_implicit imageblock_slice "
    "initializer_list inline insert_bits int16_t int32_t int64_t int8_t integral_constant interpolant "
    "interpolation intptr_t is_arithmetic is_array is_class is_const is_convertible is_enum "
    "is_floating_point is_function_constant_defined is_integral is_null_texture is_pointer is_reference "
    "is_same is_scalar is_signed is_unsigned is_vector is_void isfinite isinf isnan isnormal isordered "
    "isunordered kernel ldexp length length_squared level lod_clamp log log10 log2 mad mad24 madhi madsat "
    "mag_filter main make_filled_simdgroup_matrix make_scalar make_signed make_uniform make_unsigned matrix "
    "max max3 max_anisotropy median3 mem_flags memory_coherence memory_coherence_device "
    "memory_coherence_threadgroup memory_order memory_order_acq_rel memory_order_acquire "
    "memory_order_relaxed memory_order_release memory_order_seq_cst memory_scope mesh mesh_grid_properties "
    "metal min min3 min_filter min_lod_clamp mip_filter mix modf mul24 mulhi mutable namespace negation new "
    "nextafter noexcept normalize not not_eq nullptr nullptr_t numeric_limits object_data offsetof operator "
    "or or_eq os_log os_log_default override pack_float_to_snorm10a2 pack_float_to_snorm2x16 "
    "pack_float_to_snorm4x8 pack_float_to_srgb_unorm4x8 pack_float_to_unorm10a2 pack_float_to_unorm2x16 "
    "pack_float_to_unorm4x8 pack_float_to_unorm565 pack_half_to_snorm10a2 pack_half_to_snorm2x16 "
    "pack_half_to_snorm4x8 pack_half_to_srgb_unorm4x8 pack_half_to_unorm10a2 pack_half_to_unorm2x16 "
    "pack_half_to_unorm4x8 pack_half_to_unorm565 packed_vec patch_control_point popcount pow powr precise "
    "primitive_type private protected ptrdiff_t public quad_active_threads_mask quad_all quad_and quad_any "
    "quad_ballot quad_broadcast quad_broadcast_first quad_is_first quad_is_helper_thread quad_max quad_min "
    "quad_or quad_prefix_exclusive_product quad_prefix_exclusive_sum quad_prefix_inclusive_product "
    "quad_prefix_inclusive_sum quad_product quad_shuffle quad_shuffle_and_fill_down "
    "quad_shuffle_and_fill_up quad_shuffle_down quad_shuffle_rotate_down quad_shuffle_rotate_up "
    "quad_shuffle_up quad_shuffle_xor quad_sum quad_vote quad_xor r16snorm r16unorm r8snorm r8unorm "
    "r_address rank rasterization_rate_map_data rasterization_rate_map_decoder ray_data raytracing "
    "reduction reflect refract register reinterpret_cast remove_const remove_cv remove_extent "
    "remove_pointer remove_reference remove_volatile render_command render_pipeline_state requires restrict "
    "return reverse_bits rg11b10f rg16snorm rg16unorm rg8snorm rg8unorm rgb10a2 rgb9e5 rgba16snorm "
    "rgba16unorm rgba8snorm rgba8unorm rhadd rint rotate round rsqrt s_address sampler saturate select sign "
    "signbit signed simd simd_active_threads_mask simd_all simd_and simd_any simd_ballot simd_broadcast "
    "simd_broadcast_first simd_is_first simd_is_helper_thread simd_max simd_min simd_or "
    "simd_prefix_exclusive_product simd_prefix_exclusive_sum simd_prefix_inclusive_product "
    "simd_prefix_inclusive_sum simd_product simd_shuffle simd_shuffle_and_fill_down "
    "simd_shuffle_and_fill_up simd_shuffle_down simd_shuffle_rotate_down simd_shuffle_rotate_up "
    "simd_shuffle_up simd_shuffle_xor simd_sum simd_vote simd_xor simdgroup_barrier simdgroup_bfloat8x8 "
    "simdgroup_float8x8 simdgroup_half8x8 simdgroup_load simdgroup_matrix simdgroup_multiply "
    "simdgroup_multiply_accumulate simdgroup_store sin sincos sinh sinpi size_t sizeof smoothstep "
    "sparse_color sqrt srgba8unorm static static_assert static_cast std step struct subsat switch t_address "
    "tan tanh tanpi template tensor tensor_handle tensor_inline texture1d texture1d_array texture2d "
    "texture2d_array texture2d_ms texture2d_ms_array texture3d texture_buffer texturecube texturecube_array "
    "this thread thread_local thread_scope thread_scope_device thread_scope_simdgroup thread_scope_thread "
    "thread_scope_threadgroup threadgroup threadgroup_barrier threadgroup_imageblock throw tinge topology "
    "transpose triangle_fill_mode true true_type trunc try typedef typeid typename typeof uint16_t uint32_t "
    "uint64_t uint8_t uintptr_t uniform union unpack_snorm10a2_to_float unpack_snorm10a2_to_half "
    "unpack_snorm2x16_to_float unpack_snorm2x16_to_half unpack_snorm4x8_to_float unpack_snorm4x8_to_half "
    "unpack_unorm10a2_to_float unpack_unorm10a2_to_half unpack_unorm2x16_to_float unpack_unorm2x16_to_half "
    "unpack_unorm4x8_srgb_to_float unpack_unorm4x8_srgb_to_half unpack_unorm4x8_to_float "
    "unpack_unorm4x8_to_half unpack_unorm565_to_float unpack_unorm565_to_half unsigned using vec vertex "
    "virtual visible_function_table void void_t volatile wchar_t while winding xor xor_eq ";
// clang-format on

INTERNAL const Name msl_reserved_words = {msl_words, sizeof msl_words - 1};

static bool drop_msl_prefix(Name *name, Name prefix) {
    if (name->length < prefix.length || name->text[0] != prefix.text[0] ||
        memcmp(name->text, prefix.text, prefix.length) != 0)
        return false;
    *name = (Name){name->text + prefix.length, name->length - prefix.length};
    return true;
}

// A scalar, vector or matrix, such as `half`, `packed_uint3` or `matrix_float4x4`, or one that is kept for
// later.
bool is_msl_type_name(Name name) {
#define MSL_WORD(text) \
    { text, sizeof(text) - 1 }
    static const Name families[] = {MSL_WORD("packed_"), MSL_WORD("vector_"), MSL_WORD("matrix_")};
    static const Name scalars[] = {
        MSL_WORD("bfloat"), MSL_WORD("bool"),   MSL_WORD("char"),  MSL_WORD("double"),
        MSL_WORD("float"),  MSL_WORD("half"),   MSL_WORD("int"),   MSL_WORD("llong"),
        MSL_WORD("long"),   MSL_WORD("quad"),   MSL_WORD("short"), MSL_WORD("uchar"),
        MSL_WORD("uint"),   MSL_WORD("ullong"), MSL_WORD("ulong"), MSL_WORD("ushort")};
#undef MSL_WORD
    for (uint32_t i = 0; i < COUNT_OF(families); i++)
        drop_msl_prefix(&name, families[i]);
    uint32_t scalar = 0;
    while (scalar < COUNT_OF(scalars) && !drop_msl_prefix(&name, scalars[scalar]))
        scalar++;
    if (scalar == COUNT_OF(scalars))
        return false;
    for (uint32_t i = 0; i < name.length; i++)
        if (name.text[i] != 'x' && (name.text[i] < '0' || name.text[i] > '9'))
            return false;
    return true;
}

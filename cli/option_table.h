// The part of options.c that tools/generate_options.py writes.

// clang-format off

// One-letter options are long ones too, so that `-o=FILE` works as it does in Tint.
static const struct option option_table[] = {
    // From cli/options.toml: names
    {"o", required_argument, NULL, FIRST_ROW + 0},
    {"output-name", required_argument, NULL, FIRST_ROW + 0},
    {"output-dir", required_argument, NULL, FIRST_ROW + 1},
    {"name", required_argument, NULL, FIRST_ROW + 2},
    {"split-entry-points", optional_argument, NULL, FIRST_ROW + 3},
    {"j", required_argument, NULL, FIRST_ROW + 4},
    {"jobs", required_argument, NULL, FIRST_ROW + 4},
    {"f", required_argument, NULL, FIRST_ROW + 5},
    {"format", required_argument, NULL, FIRST_ROW + 5},
    {"c-name", required_argument, NULL, FIRST_ROW + 6},
    {"reflect", optional_argument, NULL, FIRST_ROW + 7},
    {"dump-inspector-bindings", optional_argument, NULL, FIRST_ROW + 8},
    {"depfile", required_argument, NULL, FIRST_ROW + 9},
    {"parse-only", optional_argument, NULL, FIRST_ROW + 10},
    {"dump-ir", optional_argument, NULL, FIRST_ROW + 11},
    {"validate", optional_argument, NULL, FIRST_ROW + 12},
    {"in-place", optional_argument, NULL, FIRST_ROW + 13},
    {"check-format", optional_argument, NULL, FIRST_ROW + 14},
    {"minify", optional_argument, NULL, FIRST_ROW + 15},
    {"keep-names", required_argument, NULL, FIRST_ROW + 16},
    {"language-features", required_argument, NULL, FIRST_ROW + 17},
    {"experimental", optional_argument, NULL, FIRST_ROW + 18},
    {"wgpu", optional_argument, NULL, FIRST_ROW + 19},
    {"preprocessed", optional_argument, NULL, FIRST_ROW + 20},
    {"wesl", optional_argument, NULL, FIRST_ROW + 21},
    {"package", required_argument, NULL, FIRST_ROW + 22},
    {"D", required_argument, NULL, FIRST_ROW + 23},
    {"constant", required_argument, NULL, FIRST_ROW + 24},
    {"input-format", required_argument, NULL, FIRST_ROW + 25},
    {"sampler-offset", required_argument, NULL, FIRST_ROW + 26},
    {"ep", required_argument, NULL, FIRST_ROW + 27},
    {"entry-point", required_argument, NULL, FIRST_ROW + 27},
    {"overrides", required_argument, NULL, FIRST_ROW + 28},
    {"spec-constants", optional_argument, NULL, FIRST_ROW + 29},
    {"limits", required_argument, NULL, FIRST_ROW + 30},
    {"check-stages", optional_argument, NULL, FIRST_ROW + 31},
    {"target-env", required_argument, NULL, FIRST_ROW + 32},
    {"glsl-desktop", optional_argument, NULL, FIRST_ROW + 33},
    {"hlsl-shader-model", required_argument, NULL, FIRST_ROW + 34},
    {"msl-version", required_argument, NULL, FIRST_ROW + 35},
    {"spirv-version", required_argument, NULL, FIRST_ROW + 36},
    {"driver", required_argument, NULL, FIRST_ROW + 37},
    {"remap", required_argument, NULL, FIRST_ROW + 38},
    {"bindings", required_argument, NULL, FIRST_ROW + 39},
    {"combine-samplers", optional_argument, NULL, FIRST_ROW + 40},
    {"flip-y", optional_argument, NULL, FIRST_ROW + 41},
    {"no-point-size", optional_argument, NULL, FIRST_ROW + 42},
    {"clamp-frag-depth", optional_argument, NULL, FIRST_ROW + 43},
    {"f16-io-as-f32", optional_argument, NULL, FIRST_ROW + 44},
    {"g", optional_argument, NULL, FIRST_ROW + 45},
    {"debug-info", optional_argument, NULL, FIRST_ROW + 45},
    {"rename-all", optional_argument, NULL, FIRST_ROW + 46},
    {"disable-robustness", optional_argument, NULL, FIRST_ROW + 47},
    {"disable-workgroup-init", optional_argument, NULL, FIRST_ROW + 48},
    {"disable-loop-bounding", optional_argument, NULL, FIRST_ROW + 49},
    {"color", optional_argument, NULL, FIRST_ROW + 50},
    {"diagnostics-format", required_argument, NULL, FIRST_ROW + 51},
    {"h", optional_argument, NULL, FIRST_ROW + 52},
    {"help", optional_argument, NULL, FIRST_ROW + 52},
    {"version", optional_argument, NULL, FIRST_ROW + 53},
    // End of the generated part
    {0},
};

static void apply_option(Parser *parser, int row) {
    Options *options = parser->options;
    switch (row) {
    // From cli/options.toml: cases
    case 0: options->output = read_text(parser); break;
    case 1: options->output_dir = read_text(parser); break;
    case 2: options->name = read_text(parser); break;
    case 3: options->splitting = read_choice(parser, "always", (const Choice[]){{"auto", SPLIT_AUTO},
        {"always", SPLIT_ALWAYS}, {"never", SPLIT_NEVER}, {0}}); break;
    case 4: options->thread_count = read_count(parser); break;
    case 5: options->formats = read_choices(parser, NULL, (const Choice[]){{"spirv", FORMAT_SPIRV}, {"spvasm",
        FORMAT_SPVASM}, {"hlsl", FORMAT_HLSL}, {"hlsl-fxc", FORMAT_HLSL_FXC}, {"msl", FORMAT_MSL}, {"glsl",
        FORMAT_GLSL}, {"wgsl", FORMAT_WGSL}, {"c", FORMAT_C}, {"c-types", FORMAT_C_TYPES}, {"ts-types",
        FORMAT_TS_TYPES}, {0}}); break;
    case 6: options->c_name = read_text(parser); break;
    case 7: options->reflection = read_report(parser); break;
    case 8: options->reflection.is_wanted = read_switch(parser); break;
    case 9: options->depfile = read_text(parser); break;
    case 10: options->parse_only = read_switch(parser); break;
    case 11: options->dumps_ir = read_switch(parser); break;
    case 12: options->validate = read_switch(parser); break;
    case 13: options->formats_in_place = read_switch(parser); break;
    case 14: options->checks_format = read_switch(parser); break;
    case 15: options->wgsl.minify = read_switch(parser); break;
    case 16: options->wgsl.keep_names = read_names(parser); break;
    case 17: options->check.language_features = read_names(parser); break;
    case 18: options->check.experimental = read_switch(parser); break;
    case 19: options->check.wgpu = read_switch(parser); break;
    case 20: options->check.preprocessed = read_switch(parser); break;
    case 21: options->is_wesl = read_switch(parser); break;
    case 22: options->packages = read_packages(parser, options->packages, &options->package_count); break;
    case 23: options->check.flags = read_flags(parser, options->check.flags, &options->check.flag_count);
        break;
    case 24: options->check.constants = read_constants(parser, options->check.constants,
        &options->check.constant_count); break;
    case 25: options->input_format = read_choice(parser, NULL, (const Choice[]){{"wgsl", INPUT_WGSL},
        {"spirv", INPUT_SPIRV}, {0}}); break;
    case 26: options->read.sampler_offset = read_count(parser); break;
    case 27: options->spirv.entry_point = read_text(parser); options->text.entry_point =
        options->spirv.entry_point; options->wgsl.entry_point = options->spirv.entry_point;
        options->pipeline.entry_point = options->spirv.entry_point; break;
    case 28: options->spirv.overrides = read_overrides(parser, options->spirv.overrides,
        &options->spirv.override_count); options->text.overrides = options->spirv.overrides;
        options->text.override_count = options->spirv.override_count; options->wgsl.overrides =
        options->spirv.overrides; options->wgsl.override_count = options->spirv.override_count;
        options->pipeline.overrides = options->spirv.overrides; options->pipeline.override_count =
        options->spirv.override_count; break;
    case 29: options->spirv.spec_constants = read_switch(parser); break;
    case 30: options->pipeline.limits = read_limits(parser); break;
    case 31: options->stages = read_stages(parser); break;
    case 32: options->environments = read_choices(parser, NULL, (const Choice[]){{"vulkan1.0",
        ENV_VULKAN_1_0}, {"vulkan1.1", ENV_VULKAN_1_1}, {"vulkan1.2", ENV_VULKAN_1_2}, {"vulkan1.3",
        ENV_VULKAN_1_3}, {"d3d12", ENV_D3D12}, {"d3d12-fxc", ENV_D3D12_FXC}, {"d3d11", ENV_D3D11}, {"metal",
        ENV_METAL}, {"gles3.1", ENV_GLES_3_1}, {"gl4.3", ENV_GL_4_3}, {"webgl2", ENV_WEBGL2}, {"webgpu",
        ENV_WEBGPU}, {0}}); break;
    case 33: options->is_glsl_desktop = read_switch(parser); break;
    case 34: options->shader_model = read_version(parser); break;
    case 35: options->msl_version = read_version(parser); break;
    case 36: options->spirv.spirv_version = read_choice(parser, NULL, (const Choice[]){{"1.0", 10}, {"1.3",
        13}, {"1.4", 14}, {"1.5", 15}, {"1.6", 16}, {0}}); break;
    case 37: options->spirv.driver.vendor_id = read_choice(parser, NULL, (const Choice[]){{"qualcomm",
        TINGE_VENDOR_QUALCOMM}, {"amd-mesa", TINGE_VENDOR_AMD}, {0}}); break;
    case 38: options->spirv.remaps = read_remaps(parser, options->spirv.remaps, &options->spirv.remap_count);
        options->text.remaps = options->spirv.remaps; options->text.remap_count = options->spirv.remap_count;
        break;
    case 39: options->spirv.bindings = read_choice(parser, NULL, (const Choice[]){{"source",
        TINGE_BINDINGS_SOURCE}, {"sdl3", TINGE_BINDINGS_SDL3}, {0}}); options->text.bindings =
        options->spirv.bindings; break;
    case 40: options->spirv.combine_samplers = read_switch(parser); break;
    case 41: options->spirv.flip_y = read_switch(parser); options->text.flip_y = options->spirv.flip_y; break;
    case 42: options->spirv.no_point_size = read_switch(parser); options->text.no_point_size =
        options->spirv.no_point_size; break;
    case 43: options->spirv.clamp_frag_depth = read_switch(parser); options->text.clamp_frag_depth =
        options->spirv.clamp_frag_depth; break;
    case 44: options->spirv.f16_io_as_f32 = read_switch(parser); break;
    case 45: options->spirv.debug_info = read_switch(parser); options->text.debug_info =
        options->spirv.debug_info; break;
    case 46: options->spirv.strip_names = read_switch(parser); options->text.strip_names =
        options->spirv.strip_names; break;
    case 47: options->spirv.disable_robustness = read_switch(parser); options->text.disable_robustness =
        options->spirv.disable_robustness; break;
    case 48: options->spirv.disable_workgroup_init = read_switch(parser); options->text.disable_workgroup_init
        = options->spirv.disable_workgroup_init; break;
    case 49: options->spirv.disable_loop_bounding = read_switch(parser); options->text.disable_loop_bounding =
        options->spirv.disable_loop_bounding; break;
    case 50: options->color = read_choice(parser, "always", (const Choice[]){{"auto", COLOR_AUTO}, {"always",
        COLOR_ALWAYS}, {"never", COLOR_NEVER}, {"dark", COLOR_ALWAYS}, {"light", COLOR_ALWAYS}, {"off",
        COLOR_NEVER}, {0}}); break;
    case 51: options->logs_json = read_choice(parser, NULL, (const Choice[]){{"text", false}, {"json", true},
        {"plain", false}, {0}}); break;
    case 52: options->shows_help = read_switch(parser); break;
    case 53: options->shows_version = read_switch(parser); break;
    // End of the generated part
    default: break;
    }
}

static const char *find_misplaced_option(const Options *options) {
    // From cli/options.toml: languages
    if (options->wgsl.minify && !options->writes_wgsl)
        return "--minify is only for WGSL";
    if (options->wgsl.keep_names && !options->writes_wgsl)
        return "--keep-names is only for WGSL";
    if (options->spirv.spec_constants && !options->writes_spirv)
        return "--spec-constants is only for SPIR-V";
    if (options->spirv.spirv_version && !options->writes_spirv)
        return "--spirv-version is only for SPIR-V";
    if (options->spirv.driver.vendor_id && !options->writes_spirv)
        return "--driver is only for SPIR-V";
    if (options->spirv.remaps && !options->writes_spirv && !options->writes_text)
        return "--remap is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.bindings && !options->writes_spirv && !options->writes_text)
        return "--bindings is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.combine_samplers && !options->writes_spirv)
        return "--combine-samplers is only for SPIR-V";
    if (options->spirv.flip_y && !options->writes_spirv && !options->writes_text)
        return "--flip-y is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.no_point_size && !options->writes_spirv && !options->writes_text)
        return "--no-point-size is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.clamp_frag_depth && !options->writes_spirv && !options->writes_text)
        return "--clamp-frag-depth is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.f16_io_as_f32 && !options->writes_spirv)
        return "--f16-io-as-f32 is only for SPIR-V";
    if (options->spirv.debug_info && !options->writes_spirv && !options->writes_text)
        return "--debug-info is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.strip_names && !options->writes_spirv && !options->writes_text)
        return "--rename-all is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.disable_robustness && !options->writes_spirv && !options->writes_text)
        return "--disable-robustness is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.disable_workgroup_init && !options->writes_spirv && !options->writes_text)
        return "--disable-workgroup-init is only for SPIR-V, HLSL, MSL and GLSL";
    if (options->spirv.disable_loop_bounding && !options->writes_spirv && !options->writes_text)
        return "--disable-loop-bounding is only for SPIR-V, HLSL, MSL and GLSL";
    // End of the generated part
    return NULL;
}

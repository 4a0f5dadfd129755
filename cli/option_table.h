// The part of options.c that tools/generate_options.py writes.

// clang-format off

// One-letter options are long ones too, so that `-o=FILE` works as it does in Tint.
static const struct option option_table[] = {
    // From cli/options.toml: names
    {"o", required_argument, NULL, FIRST_ROW + 0},
    {"output-name", required_argument, NULL, FIRST_ROW + 0},
    {"output-dir", required_argument, NULL, FIRST_ROW + 1},
    {"f", required_argument, NULL, FIRST_ROW + 2},
    {"format", required_argument, NULL, FIRST_ROW + 2},
    {"c-name", required_argument, NULL, FIRST_ROW + 3},
    {"reflect", optional_argument, NULL, FIRST_ROW + 4},
    {"dump-inspector-bindings", optional_argument, NULL, FIRST_ROW + 5},
    {"parse-only", optional_argument, NULL, FIRST_ROW + 6},
    {"validate", optional_argument, NULL, FIRST_ROW + 7},
    {"language-features", required_argument, NULL, FIRST_ROW + 8},
    {"experimental", optional_argument, NULL, FIRST_ROW + 9},
    {"ep", required_argument, NULL, FIRST_ROW + 10},
    {"entry-point", required_argument, NULL, FIRST_ROW + 10},
    {"overrides", required_argument, NULL, FIRST_ROW + 11},
    {"spec-constants", optional_argument, NULL, FIRST_ROW + 12},
    {"target-env", required_argument, NULL, FIRST_ROW + 13},
    {"spirv-version", required_argument, NULL, FIRST_ROW + 14},
    {"driver", required_argument, NULL, FIRST_ROW + 15},
    {"remap", required_argument, NULL, FIRST_ROW + 16},
    {"combine-samplers", optional_argument, NULL, FIRST_ROW + 17},
    {"flip-y", optional_argument, NULL, FIRST_ROW + 18},
    {"no-point-size", optional_argument, NULL, FIRST_ROW + 19},
    {"clamp-frag-depth", optional_argument, NULL, FIRST_ROW + 20},
    {"f16-io-as-f32", optional_argument, NULL, FIRST_ROW + 21},
    {"g", optional_argument, NULL, FIRST_ROW + 22},
    {"debug-info", optional_argument, NULL, FIRST_ROW + 22},
    {"rename-all", optional_argument, NULL, FIRST_ROW + 23},
    {"disable-robustness", optional_argument, NULL, FIRST_ROW + 24},
    {"disable-workgroup-init", optional_argument, NULL, FIRST_ROW + 25},
    {"disable-loop-bounding", optional_argument, NULL, FIRST_ROW + 26},
    {"color", optional_argument, NULL, FIRST_ROW + 27},
    {"diagnostics-format", required_argument, NULL, FIRST_ROW + 28},
    {"h", optional_argument, NULL, FIRST_ROW + 29},
    {"help", optional_argument, NULL, FIRST_ROW + 29},
    {"version", optional_argument, NULL, FIRST_ROW + 30},
    // End of the generated part
    {0},
};

static void apply_option(Parser *parser, int row) {
    Options *options = parser->options;
    switch (row) {
    // From cli/options.toml: cases
    case 0: options->output = read_text(parser); break;
    case 1: options->output_dir = read_text(parser); break;
    case 2: options->format = read_choice(parser, NULL, (const Choice[]){{"spirv", FORMAT_SPIRV}, {"spvasm",
        FORMAT_SPVASM}, {"c", FORMAT_C}, {0}}); break;
    case 3: options->c_name = read_text(parser); break;
    case 4: options->reflection = read_report(parser); break;
    case 5: options->reflection.is_wanted = read_switch(parser); break;
    case 6: options->parse_only = read_switch(parser); break;
    case 7: options->validate = read_switch(parser); break;
    case 8: options->check.language_features = read_names(parser); break;
    case 9: options->check.experimental = read_switch(parser); break;
    case 10: options->spirv.entry_point = read_text(parser); break;
    case 11: options->spirv.overrides = read_overrides(parser, options->spirv.overrides,
        &options->spirv.override_count); break;
    case 12: options->spirv.spec_constants = read_switch(parser); break;
    case 13: options->spirv.target = read_choice(parser, NULL, (const Choice[]){{"vulkan1.0",
        TINGE_VULKAN_1_0}, {"vulkan1.1", TINGE_VULKAN_1_1}, {"vulkan1.2", TINGE_VULKAN_1_2}, {"vulkan1.3",
        TINGE_VULKAN_1_3}, {0}}); break;
    case 14: options->spirv.spirv_version = read_choice(parser, NULL, (const Choice[]){{"1.0", 10}, {"1.3",
        13}, {"1.4", 14}, {"1.5", 15}, {"1.6", 16}, {0}}); break;
    case 15: options->spirv.driver.vendor_id = read_choice(parser, NULL, (const Choice[]){{"qualcomm",
        TINGE_VENDOR_QUALCOMM}, {"amd-mesa", TINGE_VENDOR_AMD}, {0}}); break;
    case 16: options->spirv.remaps = read_remaps(parser, options->spirv.remaps, &options->spirv.remap_count);
        break;
    case 17: options->spirv.combine_samplers = read_switch(parser); break;
    case 18: options->spirv.flip_y = read_switch(parser); break;
    case 19: options->spirv.no_point_size = read_switch(parser); break;
    case 20: options->spirv.clamp_frag_depth = read_switch(parser); break;
    case 21: options->spirv.f16_io_as_f32 = read_switch(parser); break;
    case 22: options->spirv.debug_info = read_switch(parser); break;
    case 23: options->spirv.strip_names = read_switch(parser); break;
    case 24: options->spirv.disable_robustness = read_switch(parser); break;
    case 25: options->spirv.disable_workgroup_init = read_switch(parser); break;
    case 26: options->spirv.disable_loop_bounding = read_switch(parser); break;
    case 27: options->color = read_choice(parser, "always", (const Choice[]){{"auto", COLOR_AUTO}, {"always",
        COLOR_ALWAYS}, {"never", COLOR_NEVER}, {"dark", COLOR_ALWAYS}, {"light", COLOR_ALWAYS}, {"off",
        COLOR_NEVER}, {0}}); break;
    case 28: options->logs_json = read_choice(parser, NULL, (const Choice[]){{"text", false}, {"json", true},
        {"plain", false}, {0}}); break;
    case 29: options->shows_help = read_switch(parser); break;
    case 30: options->shows_version = read_switch(parser); break;
    // End of the generated part
    default: break;
    }
}

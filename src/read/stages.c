// Inputs and outputs. SPIR-V has variables, where WGSL has an entry point's parameters and result.
//
// Each variable, or member of a block, has a Home. That is the parameter or the member of the result itself,
// if it has the right type and no other function uses it. Otherwise it is a variable, which is copied from or
// to a port for each of its columns and elements.

#include "read/instructions.h"

// A parameter, or a member of the result.
typedef struct StagePort {
    Name name;
    TypeId type;
    Io io;
} StagePort;

// A scalar or vector of a home, or all of a builtin. Those with one location share a port.
typedef struct StageLeaf {
    uint32_t port;
    uint32_t component;
} StageLeaf;

typedef ARRAY(StagePort) StagePorts;

typedef struct StageFrame {
    const SpirvEntry *entry;
    ARRAY(Home *) homes[2]; // inputs, then outputs
    StagePorts ports[2];
    ARRAY(StageLeaf) leaves;
    DepthMode depth_mode;
    Value result; // a variable, or NO_VALUE
} StageFrame;

enum { INPUTS, OUTPUTS };

// ---- Homes ----

typedef struct StageBuiltin {
    uint16_t number;
    uint8_t value;
    uint8_t type; // TYPE_VOID for the variable's own
} StageBuiltin;

static const StageBuiltin *find_stage_builtin(const Decorations *decorations) {
    static const StageBuiltin rows[] = {
        {SpvBuiltInPosition, BUILTIN_POSITION, TYPE_VEC4F},
        {SpvBuiltInFragCoord, BUILTIN_POSITION, TYPE_VEC4F},
        {SpvBuiltInClipDistance, BUILTIN_CLIP_DISTANCES, TYPE_VOID},
        {SpvBuiltInVertexIndex, BUILTIN_VERTEX_INDEX, TYPE_U32},
        {SpvBuiltInInstanceIndex, BUILTIN_INSTANCE_INDEX, TYPE_U32},
        {SpvBuiltInFrontFacing, BUILTIN_FRONT_FACING, TYPE_BOOL},
        {SpvBuiltInFragDepth, BUILTIN_FRAG_DEPTH, TYPE_F32},
        {SpvBuiltInSampleId, BUILTIN_SAMPLE_INDEX, TYPE_U32},
        {SpvBuiltInSampleMask, BUILTIN_SAMPLE_MASK, TYPE_U32},
        {SpvBuiltInPrimitiveId, BUILTIN_PRIMITIVE_INDEX, TYPE_U32},
        {SpvBuiltInGlobalInvocationId, BUILTIN_GLOBAL_INVOCATION_ID, TYPE_VEC3U},
        {SpvBuiltInLocalInvocationId, BUILTIN_LOCAL_INVOCATION_ID, TYPE_VEC3U},
        {SpvBuiltInLocalInvocationIndex, BUILTIN_LOCAL_INVOCATION_INDEX, TYPE_U32},
        {SpvBuiltInWorkgroupId, BUILTIN_WORKGROUP_ID, TYPE_VEC3U},
        {SpvBuiltInNumWorkgroups, BUILTIN_NUM_WORKGROUPS, TYPE_VEC3U},
        {SpvBuiltInSubgroupLocalInvocationId, BUILTIN_SUBGROUP_INVOCATION_ID, TYPE_U32},
        {SpvBuiltInSubgroupSize, BUILTIN_SUBGROUP_SIZE, TYPE_U32},
        {SpvBuiltInSubgroupId, BUILTIN_SUBGROUP_ID, TYPE_U32},
        {SpvBuiltInNumSubgroups, BUILTIN_NUM_SUBGROUPS, TYPE_U32},
    };
    for (uint32_t i = 0; is_decorated(decorations, DECORATED_BUILTIN) && i < COUNT_OF(rows); i++)
        if (rows[i].number == decorations->numbers[DECORATED_BUILTIN])
            return &rows[i];
    return NULL;
}

static bool is_spirv_builtin(const Home *home, uint32_t number) {
    return is_decorated(&home->decorations, DECORATED_BUILTIN) &&
           home->decorations.numbers[DECORATED_BUILTIN] == number;
}

static uint32_t count_locations(Reader *reader, TypeId id) {
    const Type *type = type_at(reader->pool, id);
    uint32_t count = 0;
    spend_on_reading(reader, 4);
    if (type->kind != KIND_STRUCT)
        return is_scalar_or_vector(id) ? 1 : type->count * count_locations(reader, type->element);
    for (uint32_t i = 0; i < type->count; i++)
        count += count_locations(reader, part_type(reader->pool, id, i));
    return count;
}

// A builtin that is not used is left out, but a location may have to match the next stage's.
static void declare_home(Reader *reader, const SpirvEntity *variable, Home *home, uint32_t name,
                         bool is_used) {
    if (!is_used && is_decorated(&home->decorations, DECORATED_BUILTIN) &&
        !is_spirv_builtin(home, SpvBuiltInPosition)) {
        home->type = TYPE_VOID;
        return;
    }
    const StageBuiltin *builtin = find_stage_builtin(&home->decorations);
    home->name = short_identifier_from(reader, name);
    if (builtin && (!home->name.length || has_prefix(home->name, "gl_")))
        home->name = builtin_value_names[builtin->value];
    home->name = name_or(home->name, is_spirv_builtin(home, SpvBuiltInPointSize)                ? "point_size"
                                     : word_in(reader, variable->at, 3) == SpvStorageClassInput ? "input"
                                                                                                : "output");
    if (!is_decorated(&home->decorations, DECORATED_BUILTIN)) {
        if (!is_decorated(&home->decorations, DECORATED_LOCATION))
            refuse_invalid(reader, "an input or output needs a Location or a BuiltIn");
    } else if (is_spirv_builtin(home, SpvBuiltInPointSize)) {
        home->is_point_size = true;
    } else if (!builtin) {
        refuse_unwritable(reader, "the builtin %s",
                          enumerant_name(reader, ENUM_BUILTIN, home->decorations.numbers[DECORATED_BUILTIN]));
    }
    if (!home->type || has_flags(reader->pool, home->type, NOT_CONSTRUCTIBLE))
        refuse_invalid(reader, "an input or output cannot have this type");
    if (variable->uses & USED_IN_CALLEE && is_used && !variable->passed_bit) {
        home->pointer = add_module_variable(reader, home->name, home->type, SPACE_PRIVATE, false);
        write_wgsl_variable(reader->scribe, index_of(home->pointer), NULL);
    }
}

static uint32_t count_homes(const Reader *reader, const SpirvEntity *variable) {
    return kind_of(reader->pool, variable->type) == KIND_STRUCT ? type_at(reader->pool, variable->type)->count
                                                                : 1;
}

// A member has its block's interpolation, and unless it says otherwise, the next location.
static void declare_member_homes(Reader *reader, SpirvEntity *variable, Decorations whole) {
    uint32_t location = whole.numbers[DECORATED_LOCATION];
    for (uint32_t i = 0; i < count_homes(reader, variable); i++) {
        Home *home = &variable->homes[i];
        home->type = part_type(reader->pool, variable->type, i);
        home->decorations = variable->other->members[i];
        if (!is_decorated(&home->decorations, DECORATED_LOCATION))
            home->decorations.numbers[DECORATED_LOCATION] = location;
        home->decorations.present |= whole.present;
        location = home->decorations.numbers[DECORATED_LOCATION] + count_locations(reader, home->type);
        declare_home(reader, variable, home, home->decorations.name, variable->members_used & member_bit(i));
    }
}

void declare_stage_variable(Reader *reader, SpirvEntity *variable, const Decorations *decorations) {
    bool is_used = variable->uses & USED_AT_ALL;
    if (!is_used && variable->other->kind != ID_TYPE)
        return;
    reader->at = is_used ? variable->first_use : variable->at;
    variable->type = type_of_entity(reader, variable->other);
    variable->kind = ID_STAGE_VARIABLE;
    spend_on_reading(reader, (uint64_t)count_homes(reader, variable) * 16);
    if (kind_of(reader->pool, variable->type) == KIND_STRUCT) {
        variable->homes = NEW_ZEROED(reader->context, Home, count_homes(reader, variable));
        declare_member_homes(reader, variable, *decorations);
        return;
    }
    variable->homes = NEW_ZEROED(reader->context, Home, 1);
    variable->homes->type = variable->type;
    variable->homes->decorations = *decorations;
    declare_home(reader, variable, variable->homes, variable->name, is_used);
}

// ---- Ports ----

// A location that is shared, or whose first component is free, becomes a vec4: then both stages agree on its
// type.
static void add_port(Reader *reader, StageFrame *frame, uint32_t side, StagePort port, uint32_t component) {
    StagePorts *ports = &frame->ports[side];
    uint32_t index = 0;
    while (index < ports->count &&
           !(port.io.kind == IO_LOCATION && ports->items[index].io.kind == IO_LOCATION &&
             port.io.number == ports->items[index].io.number &&
             port.io.blend_src == ports->items[index].io.blend_src))
        index++;
    spend_on_reading(reader, index);
    bool is_shared = index < ports->count;
    if (!is_shared)
        PUSH(reader->context, *ports, port);
    enforce_limit(reader->context, ports->count, MAX_PARAMETERS, NOWHERE, "inputs or outputs");
    if (is_shared || component) {
        if (component > 4 - width_of(port.type))
            refuse_invalid(reader, "an input or output does not fit its location");
        ports->items[index].type = vector_type(scalar_of(ports->items[index].type), 4);
        ports->items[index].name =
            name_or((Name){0}, format_text(reader->context, "location_%u", (unsigned)port.io.number));
    }
    PUSH(reader->context, frame->leaves, ((StageLeaf){index, component}));
}

// What the leaves of a home with a location have in common.
typedef struct LocatedHome {
    uint32_t side;
    uint32_t component;
    bool is_interpolated;
    Io io; // with the next location
} LocatedHome;

static void add_located_ports(Reader *reader, StageFrame *frame, LocatedHome *home, Name name, TypeId type) {
    if (is_scalar_or_vector(type)) {
        StagePort port = {name, type, home->io};
        if (home->is_interpolated && (port.io.interpolation == FLAT || has_components_among(type, INTEGERS)))
            port.io = (Io){port.io.number, .kind = IO_LOCATION, .interpolation = FLAT};
        add_port(reader, frame, home->side, port, home->component);
        home->io.number++;
        return;
    }
    int kept = (int)min_u32(name.length, 100);
    for (uint32_t i = 0; i < type_at(reader->pool, type)->count; i++) {
        const char *text = kind_of(reader->pool, type) == KIND_STRUCT
                               ? format_text(reader->context, "%.*s_%.*s", kept, name.text,
                                             NAME_ARGUMENTS(member_at(reader->pool, type, i)->name))
                               : format_text(reader->context, "%.*s_%u", kept, name.text, (unsigned)i);
        spend_on_reading(reader, 64 + strlen(text));
        add_located_ports(reader, frame, home, name_or((Name){0}, text), part_type(reader->pool, type, i));
    }
}

static LocatedHome locate_home(const Decorations *decorations, uint32_t side, tinge_stage stage) {
    LocatedHome home = {side,
                        decorations->numbers[DECORATED_COMPONENT],
                        (side == OUTPUTS) == (stage == TINGE_VERTEX),
                        {decorations->numbers[DECORATED_LOCATION], .kind = IO_LOCATION,
                         .blend_src = decorations->numbers[DECORATED_INDEX] ? 2 : 0}};
    if (home.is_interpolated) {
        home.io.interpolation = is_decorated(decorations, DECORATED_FLAT)             ? FLAT
                                : is_decorated(decorations, DECORATED_NO_PERSPECTIVE) ? LINEAR
                                                                                      : PERSPECTIVE;
        home.io.sampling = is_decorated(decorations, DECORATED_SAMPLE)     ? AT_SAMPLE
                           : is_decorated(decorations, DECORATED_CENTROID) ? AT_CENTROID
                                                                           : AT_CENTER;
    }
    return home;
}

static void add_ports_of(Reader *reader, StageFrame *frame, uint32_t side, Home *home) {
    const Decorations *decorations = &home->decorations;
    const StageBuiltin *builtin = find_stage_builtin(decorations);
    home->leaves.first = frame->leaves.count;
    if (builtin) {
        Io io = {builtin->value, .kind = IO_BUILTIN,
                 .depth_mode = builtin->value == BUILTIN_FRAG_DEPTH ? frame->depth_mode : DEPTH_ANY,
                 .is_invariant =
                     builtin->value == BUILTIN_POSITION && is_decorated(decorations, DECORATED_INVARIANT)};
        add_port(reader, frame, side, (StagePort){home->name, builtin->type ? builtin->type : home->type, io},
                 0);
    } else if (!is_decorated(decorations, DECORATED_BUILTIN)) {
        LocatedHome located = locate_home(decorations, side, frame->entry->stage);
        add_located_ports(reader, frame, &located, home->name, home->type);
    }
    home->leaves.end = frame->leaves.count;
}

static void find_ports(Reader *reader, StageFrame *frame) {
    const SpirvEntry *entry = frame->entry;
    for (uint32_t i = entry->interface; i < length_at(reader, entry->at); i++) {
        SpirvEntity *variable = entity_in(reader, entry->at, i);
        if (variable->kind != ID_STAGE_VARIABLE || variable->routine == reader->serial)
            continue;
        variable->routine = reader->serial;
        uint32_t side = word_in(reader, variable->at, 3) == SpvStorageClassOutput;
        spend_on_reading(reader, count_homes(reader, variable));
        for (Home *home = variable->homes; home < variable->homes + count_homes(reader, variable); home++) {
            if (!home->type)
                continue;
            PUSH(reader->context, frame->homes[side], home);
            add_ports_of(reader, frame, side, home);
        }
    }
}

// A vertex needs a position, and with a second source for blending, the other is the first.
static void complete_outputs(Reader *reader, StageFrame *frame) {
    StagePorts *ports = &frame->ports[OUTPUTS];
    bool has_position = false;
    bool has_second_source = false;
    for (uint32_t i = 0; i < ports->count; i++) {
        has_position |=
            ports->items[i].io.kind == IO_BUILTIN && ports->items[i].io.number == BUILTIN_POSITION;
        has_second_source |= ports->items[i].io.blend_src;
    }
    for (uint32_t i = 0; has_second_source && i < ports->count; i++)
        ports->items[i].io.blend_src = (uint8_t)max_u32(ports->items[i].io.blend_src, 1);
    if (frame->entry->stage == TINGE_VERTEX && !has_position)
        add_port(reader, frame, OUTPUTS,
                 (StagePort){LITERAL_NAME("position"), TYPE_VEC4F, {BUILTIN_POSITION, .kind = IO_BUILTIN}},
                 0);
}

// ---- Execution modes ----

static void read_workgroup_size_builtin(Reader *reader, WgslHead *head) {
    reader->at = reader->workgroup_size->at;
    for (uint32_t i = 0; i < 3; i++)
        head->workgroup_size[i] = constant_or_override(reader, own_entity(reader, 3 + i));
}

static void read_mode(Reader *reader, StageFrame *frame, WgslHead *head) {
    uint32_t mode = own_word(reader, 2);
    switch (mode) {
    case SpvExecutionModeLocalSize:
    case SpvExecutionModeLocalSizeId:
        for (uint32_t i = 0; i < 3; i++)
            head->workgroup_size[i] = mode == SpvExecutionModeLocalSize
                                          ? u32_constant(reader->pool, own_word(reader, 3 + i))
                                          : constant_or_override(reader, own_entity(reader, 3 + i));
        return;
    case SpvExecutionModeDepthLess:
    case SpvExecutionModeDepthGreater: // a promise, which can be left out
        if (!reader->options->language_features ||
            strstr(reader->options->language_features, "fragment_depth"))
            frame->depth_mode = mode == SpvExecutionModeDepthLess ? DEPTH_LESS : DEPTH_GREATER;
        return;
    case SpvExecutionModeEarlyFragmentTests:
        if (reader->function->is_seen_outside)
            warn_of_loss(reader, "WGSL has no EarlyFragmentTests: a fragment that fails the depth test may "
                                 "still write or discard");
        return;
    case SpvExecutionModeOriginUpperLeft:
    case SpvExecutionModeDepthReplacing:
    case SpvExecutionModeDepthUnchanged:
    case SpvExecutionModeSubgroupUniformControlFlowKHR: return;
    default: refuse_unwritable(reader, "the execution mode %s", enumerant_name(reader, ENUM_MODE, mode));
    }
}

static void read_modes(Reader *reader, StageFrame *frame, WgslHead *head) {
    spend_on_reading(reader, reader->modes.count);
    for (uint32_t i = 0; i < reader->modes.count; i++) {
        reader->at = reader->modes.items[i];
        if (own_entity(reader, 1) == reader->function->entity)
            read_mode(reader, frame, head);
    }
    if (head->stage == TINGE_COMPUTE && reader->workgroup_size)
        read_workgroup_size_builtin(reader, head);
    reader->at = frame->entry->at;
    if (head->stage == TINGE_COMPUTE && !head->workgroup_size[0])
        refuse_invalid(reader, "a compute shader needs a workgroup size");
}

// ---- The entry point's code ----

// Takes the first of the `leaves` that are left. A sample mask is an array of one.
static Value assemble_input(Reader *reader, const StageFrame *frame, TypeId type, Range *leaves) {
    if (leaves->first == leaves->end)
        refuse_invalid(reader, "a builtin has the wrong type or direction");
    StageLeaf leaf = frame->leaves.items[leaves->first];
    Value parameter = make_value(VALUE_INSTRUCTION, 1 + leaf.port);
    if (is_scalar_or_vector(type) || raw_type(reader, parameter) == type) {
        leaves->first++;
        Value value = add_load(reader, parameter);
        uint32_t components[] = {leaf.component, leaf.component + 1, leaf.component + 2, leaf.component + 3};
        return raw_type(reader, value) == type
                   ? value
                   : as_type(reader, pick_components(reader, value, components, width_of(type)), type);
    }
    uint32_t base = reader->parts.count;
    for (uint32_t i = 0; i < type_at(reader->pool, type)->count; i++) {
        Value part = assemble_input(reader, frame, part_type(reader->pool, type, i), leaves);
        gather_part(reader, part);
    }
    return construct_gathered(reader, type, base);
}

// Returns the port that is the home itself, unless it is copied.
static uint32_t settle_home(Reader *reader, const StageFrame *frame, uint32_t side, Home *home) {
    bool is_private = tag_of(home->pointer) == VALUE_GLOBAL;
    bool has_one_leaf = home->leaves.end == home->leaves.first + 1;
    uint32_t port = has_one_leaf ? frame->leaves.items[home->leaves.first].port : 0;
    home->is_copied = is_private || !has_one_leaf || frame->ports[side].items[port].type != home->type;
    if (!is_private) {
        home->pointer = home->is_copied ? add_variable_of(reader, home->type, home->name, 0) : NO_VALUE;
        home->member = 0;
        home->routine = reader->serial;
    }
    return port;
}

static void begin_inputs(Reader *reader, const StageFrame *frame, WgslHead *head) {
    const StagePorts *ports = &frame->ports[INPUTS];
    Io *inputs = NEW_ARRAY(reader->context, Io, ports->count);
    head->inputs = inputs;
    for (uint32_t i = 0; i < ports->count; i++) {
        inputs[i] = ports->items[i].io;
        add_named(reader, OP_PARAMETER, ports->items[i].type, 0, ports->items[i].name, NO_VALUE);
    }
    for (uint32_t i = 0; i < frame->homes[INPUTS].count; i++) {
        Home *home = frame->homes[INPUTS].items[i];
        uint32_t port = settle_home(reader, frame, INPUTS, home);
        Range leaves = home->leaves;
        if (home->is_copied)
            add_store(reader, home->pointer, assemble_input(reader, frame, home->type, &leaves));
        else
            home->pointer = make_value(VALUE_INSTRUCTION, 1 + port);
    }
}

static void begin_outputs(Reader *reader, StageFrame *frame, WgslHead *head) {
    const StagePorts *ports = &frame->ports[OUTPUTS];
    if (ports->count == 1) {
        head->output = ports->items[0].io;
        reader->routine.result = ports->items[0].type;
    } else if (ports->count) {
        uint32_t first_member = reader->pool->members.count;
        for (const StagePort *port = ports->items; port < ports->items + ports->count; port++)
            PUSH(reader->context, reader->pool->members, ((Member){port->name, port->type, .io = port->io}));
        reader->routine.result = add_read_struct(reader,
                                                 head->stage == TINGE_VERTEX ? LITERAL_NAME("VertexOutput")
                                                                             : LITERAL_NAME("FragmentOutput"),
                                                 first_member, false, 0);
    }
    if (ports->count)
        frame->result = add_variable_of(reader, reader->routine.result,
                                        ports->count == 1 ? ports->items[0].name : LITERAL_NAME("out"), 0);
    for (uint32_t i = 0; i < frame->homes[OUTPUTS].count; i++) {
        Home *home = frame->homes[OUTPUTS].items[i];
        uint32_t port = settle_home(reader, frame, OUTPUTS, home);
        if (!home->is_copied) {
            home->pointer = frame->result;
            home->member = ports->count > 1 ? 1 + port : 0;
        }
    }
}

static void initialize_output(Reader *reader, const SpirvEntity *variable) {
    Value value = value_of_entity(reader, entity_in(reader, variable->at, 4));
    bool is_block = kind_of(reader->pool, variable->type) == KIND_STRUCT;
    spend_on_reading(reader, count_homes(reader, variable));
    for (uint32_t i = 0; i < count_homes(reader, variable); i++) {
        if (!variable->homes[i].type)
            continue;
        Place place = place_of_home(reader, &variable->homes[i]);
        store_place(reader, place, is_block ? extract_part(reader, value, i) : value);
    }
}

void begin_stage(Reader *reader, const SpirvEntry *entry, WgslHead *head) {
    StageFrame *frame = reader->stage_frame = NEW_ZEROED(reader->context, StageFrame, 1);
    frame->entry = entry;
    START_ARRAY(reader->context, frame->leaves, 16);
    for (uint32_t side = INPUTS; side <= OUTPUTS; side++) {
        START_ARRAY(reader->context, frame->homes[side], 8);
        START_ARRAY(reader->context, frame->ports[side], 8);
    }
    head->stage = entry->stage;
    read_modes(reader, frame, head);
    find_ports(reader, frame);
    complete_outputs(reader, frame);
    begin_inputs(reader, frame, head);
    begin_outputs(reader, frame, head);
    for (uint32_t i = entry->interface; i < length_at(reader, entry->at); i++) {
        const SpirvEntity *variable = entity_in(reader, entry->at, i);
        if (variable->kind == ID_STAGE_VARIABLE && length_at(reader, variable->at) > 4)
            initialize_output(reader, variable);
    }
}

// Takes the first of the `leaves` that are left, if any is.
static void scatter_output(Reader *reader, const StageFrame *frame, Place place, Range *leaves) {
    const StagePorts *ports = &frame->ports[OUTPUTS];
    if (leaves->first == leaves->end)
        return;
    StageLeaf leaf = frame->leaves.items[leaves->first];
    if (!is_scalar_or_vector(place.type) && place.type != ports->items[leaf.port].type) {
        for (uint32_t i = 0; i < type_at(reader->pool, place.type)->count && leaves->first < leaves->end; i++)
            scatter_output(reader, frame, nth_place(reader, place, i), leaves);
        return;
    }
    leaves->first++;
    Value value = load_place(reader, place);
    Place port = {frame->result, .type = reader->routine.result};
    if (ports->count > 1)
        port = nth_place(reader, port, leaf.port);
    if (!is_vector(port.type) || width_of(port.type) == width_of(place.type)) {
        store_place(reader, port, value);
        return;
    }
    for (uint32_t i = 0; i < width_of(place.type); i++) {
        Value component = pick_components(reader, value, &i, 1);
        store_place(reader, nth_place(reader, port, leaf.component + i), component);
    }
}

Value gather_outputs(Reader *reader) {
    const StageFrame *frame = reader->stage_frame;
    spend_on_reading(reader, frame->homes[OUTPUTS].count);
    for (uint32_t i = 0; i < frame->homes[OUTPUTS].count; i++) {
        const Home *home = frame->homes[OUTPUTS].items[i];
        Range leaves = home->leaves;
        if (home->is_copied)
            scatter_output(reader, frame, (Place){home->pointer, .type = home->type}, &leaves);
    }
    const Inst *last = &LAST(reader->code.insts); // then a lone output often needs no variable
    if (last->op == OP_STORE && last->operands[0] == frame->result)
        return last->operands[1];
    return frame->result ? add_load(reader, frame->result) : NO_VALUE;
}

// What the library returns. Messages and reflection are the JSON of the tinge command, parsed.

export interface Message {
    severity: "error" | "warning" | "info" | "note";
    text: string;
    file: string;
    /** From 1; 0 if the message has no place in the source. */
    line: number;
    /** From 1, in code points. */
    column: number;
    /** The span in bytes of UTF-8. */
    offset: number;
    length: number;
    /** The span as JavaScript strings count. */
    utf16_offset: number;
    utf16_length: number;
    notes: Message[];
    /** For the span, if the text proposes one, as with "did you mean". */
    replacement?: string;
}

export interface Verdict {
    /** False if the shader or pipeline was refused. */
    ok: boolean;
    messages: Message[];
    /** The messages as the command prints them. */
    log: string;
    /** For WESL, from a call that takes a source: the paths of the files that it used from the tree. */
    files?: string[];
}

export interface Output extends Verdict {
    /** Empty unless `ok`. */
    words: Uint32Array<ArrayBuffer>;
    /** With the option `reflect`, if `ok`. */
    reflection?: Reflection;
}

export interface TextOutput extends Verdict {
    /** Empty unless `ok`. */
    text: string;
    /** With the option `reflect`, if `ok`. */
    reflection?: Reflection;
}

export interface ReadOutput extends Verdict {
    /** WGSL. Empty unless `ok`. */
    text: string;
    /** Each resource in the text, and the module's set and binding that it came from. */
    bindings: ({ name: string; source: BindingPoint } & BindingPoint)[];
}

export type Stage = "vertex" | "fragment" | "compute";

export interface BindingPoint {
    group: number;
    binding: number;
}

export interface Layout {
    type: string;
    size: number;
    alignment: number;
    stride?: number;
    /** 0 for a runtime-sized array. */
    count?: number;
    element?: Layout;
    struct?: string;
}

/** Where something is declared; only for WESL, or with a line map. */
export interface Place {
    file?: string;
    line?: number;
}

export interface Struct extends Place {
    name: string;
    size: number;
    alignment: number;
    members: { name: string; offset: number; size: number; layout: Layout }[];
}

/** A resource of any kind, also with wgpu's extensions. */
export interface AnyResource extends BindingPoint, Place {
    name: string;
    type: string;
    kind: "uniform-buffer" | "storage-buffer" | "sampler" | "texture" | "storage-texture" | "external-texture"
        | "texel-buffer" | "input-attachment" | "acceleration-structure";
    count: number;
    access?: "read-only" | "write-only" | "read-write" | "atomic";
    min_binding_size?: number;
    layout?: Layout;
    sampler_type?: "filtering" | "comparison";
    view_dimension?: "1d" | "2d" | "2d-array" | "cube" | "cube-array" | "3d";
    sample_type?: "float" | "unfilterable-float" | "sint" | "uint" | "depth";
    multisampled?: boolean;
    format?: string;
    input_attachment_index?: number;
}

export type TexelFormat =
    | `${"r" | "rg" | "rgba"}${8 | 16}${"unorm" | "snorm"}`
    | `${"r" | "rg" | "rgba"}${8 | 16 | 32}${"uint" | "sint"}`
    | `${"r" | "rg" | "rgba"}${16 | 32}float`
    | "bgra8unorm" | "rgb10a2unorm" | "rgb10a2uint" | "rg11b10ufloat";

type Having<Kind extends AnyResource["kind"], Key extends keyof AnyResource = never> =
    { kind: Kind } & Required<Pick<AnyResource, Key>>;

/**
 * Its `kind` tells which keys it has, and their strings are WebGPU's. With the option `wgpu`, take it as an
 * `AnyResource`, since its `access` may then be `atomic`, and its `format` `r64uint`.
 */
export type Resource = AnyResource & {
    access?: "read-only" | "write-only" | "read-write";
    format?: TexelFormat;
} & (
    | Having<"uniform-buffer" | "storage-buffer", "access" | "min_binding_size" | "layout">
    | Having<"sampler", "sampler_type">
    | Having<"texture", "view_dimension" | "sample_type" | "multisampled">
    | Having<"storage-texture", "access" | "view_dimension" | "format">
    | Having<"texel-buffer", "access" | "format">
    | Having<"input-attachment", "sample_type" | "input_attachment_index">
    | Having<"external-texture" | "acceleration-structure">
);

export interface InputOrOutput {
    name: string;
    type: string;
    builtin?: string;
    location?: number;
    blend_src?: number;
    color?: number;
    interpolation?: "perspective" | "linear" | "flat";
    sampling?: "center" | "centroid" | "sample" | "first" | "either";
    invariant?: true;
}

export interface Override extends Place {
    name: string;
    type: string;
    id: number;
    has_explicit_id: boolean;
    has_default: boolean;
    default_value?: number;
}

export interface Sdl3Counts {
    num_samplers: number;
    num_uniform_buffers: number;
    num_storage_textures?: number;
    num_storage_buffers?: number;
    num_readonly_storage_textures?: number;
    num_readonly_storage_buffers?: number;
    num_readwrite_storage_textures?: number;
    num_readwrite_storage_buffers?: number;
}

export interface EntryPoint extends Place {
    name: string;
    /** Its name in HLSL, MSL or GLSL. */
    function?: string;
    stage: Stage;
    /** The argument of wgpu's attribute. */
    early_depth_test?: "force" | "less_equal" | "greater_equal" | "unchanged";
    workgroup_size?: [number, number, number];
    workgroup_memory?: number;
    subgroup_size?: number;
    requires_full_subgroups?: boolean;
    allows_varying_subgroup_size?: boolean;
    push_constant_size?: number;
    depth_range_offset?: number;
    /** With `bindings: "sdl3"`: the `num_` fields that SDL's create info has for this stage. */
    sdl3?: Sdl3Counts;
    immediate?: Layout;
    inputs: InputOrOutput[];
    outputs: InputOrOutput[];
    resources: Resource[];
    sampled_pairs: { texture: string; sampler: string }[];
    overrides: string[];
}

/** A Vulkan descriptor, or in text a register space and a slot. */
export interface Binding extends BindingPoint {
    name: string;
    source: BindingPoint;
    type: "sampler" | "combined-image-sampler" | "sampled-image" | "storage-image" | "storage-texel-buffer"
        | "uniform-buffer" | "storage-buffer" | "input-attachment" | "acceleration-structure";
    role: "resource" | "external-plane" | "external-parameters" | "framebuffer-fetch" | "immediate"
        | "num-workgroups" | "first-indices" | "buffer-sizes" | "texture-counts";
    count: number;
    stages: Stage[];
    declared: boolean;
    sampler_name?: string;
    sampler_source?: BindingPoint;
    size_index?: number;
    /** These two come with `bindings: "sdl3"`. */
    slot_class?: "uniform-buffer" | "sampler" | "readonly-storage-texture" | "readonly-storage-buffer"
        | "readwrite-storage-texture" | "readwrite-storage-buffer";
    slot?: number;
    /** The rest come only with text. */
    register_class?: "b" | "t" | "u" | "s";
    text_name?: string;
    remap_from?: BindingPoint;
}

export interface Reflection {
    entry_points: EntryPoint[];
    overrides: Override[];
    structs: Struct[];
    /** These four have all that the source declares, used or not. */
    other_structs: Struct[];
    resources: (Resource & { used: boolean })[];
    immediates: { name: string; layout: Layout }[];
    constants: { name: string; type: string; value?: number | boolean | (number | boolean)[] }[];
    /** With any output. */
    bindings?: Binding[];
    /** These two come with SPIR-V. */
    vulkan_features?: string[];
    vulkan_extensions?: string[];
    /** These two come with text. */
    language_version?: number;
    language_extensions?: string[];
    /** With minified WGSL. Only a member has a `struct`. */
    new_names?: { struct?: string; name: string; new_name: string }[];
}

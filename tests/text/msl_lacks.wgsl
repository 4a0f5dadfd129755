// flags: --experimental --msl-version 2.3

enable atomic_vec2u_min_max, chromium_internal_input_attachments;

@group(0) @binding(0) @input_attachment_index(0) var earlier: input_attachment<f32>;
@group(0) @binding(1) var<storage, read_write> nearest: atomic<vec2u>;

@fragment fn attachment() -> @location(0) vec4f { return inputAttachmentLoad(earlier); }
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
@vertex fn far_input(@location(31) at: vec4f) -> @builtin(position) vec4f { return at; }
@compute @workgroup_size(1) fn wide_atomic() { atomicStoreMin(&nearest, vec2u(1, 2)); }

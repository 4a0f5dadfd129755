//! option experimental
enable chromium_internal_input_attachments;

@group(0) @binding(0) @input_attachment_index(1) var floats: input_attachment<f32>;
@group(0) @binding(1) @input_attachment_index(0) var integers: input_attachment<i32>;
//! texture floats 2d rgba32float 2x2 pattern=0
//! texture integers 2d rgba32sint 2x2 pattern=100
//! texture color 2d rg32float 2x2

//! draw cover main colors=color inputs=integers,floats
@fragment fn main() -> @location(0) vec2f {
    return vec2(inputAttachmentLoad(floats).x, f32(inputAttachmentLoad(integers).y));
}
//! expect color f32 10 120  11 120  10 121  11 121

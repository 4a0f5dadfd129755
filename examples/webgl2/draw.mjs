// What ../render/render.c does for Vulkan. index.html says how to make the files that this reads.

const canvas = document.querySelector("canvas");
const { width, height } = canvas;
const gl = canvas.getContext("webgl2", { antialias: false, preserveDrawingBuffer: true });

// A struct member with one of these names and types gets the value, wherever the shader has put it.
const inputs = {
    "resolution: vec2<f32>": [width, height],
    "time: f32": [0.5],
    "direction: vec3<f32>": [-0.5, 0.8, -0.45],
    "color: vec3<f32>": [1, 0.92, 0.8],
};

async function read(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`cannot read ${name}`);
    return response.text();
}

async function attachStage(program, name, kind) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, await read(`${name}.glsl`));
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
    return JSON.parse(await read(`${name}.json`));
}

function fillMembers(contents, offset, layout, structs) {
    for (const member of structs.find(({ name }) => name === layout.struct)?.members ?? []) {
        fillMembers(contents, offset + member.offset, member.layout, structs);
        const value = inputs[`${member.name}: ${member.layout.type}`];
        if (value) new Float32Array(contents, offset + member.offset).set(value);
    }
}

// A buffer that tinge has added, such as the first instance, stays zero. Blocks take whole rows of 16 bytes.
function bindBuffer(program, binding, reflection) {
    if (binding.type !== "uniform-buffer" || binding.role === "immediate")
        throw new Error("this example binds only uniform buffers");
    const resource = reflection.entry_points[0].resources.find(({ name }) => name === binding.name);
    const contents = new ArrayBuffer(Math.ceil((resource?.min_binding_size ?? 16) / 16) * 16);
    if (resource) fillMembers(contents, 0, resource.layout, reflection.structs);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding.binding, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, contents, gl.STATIC_DRAW);
    const block = gl.getUniformBlockIndex(program, binding.text_name);
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, block, binding.binding);
}

// Row 0 of a framebuffer is WebGPU's top row, and a canvas shows it at the bottom: so copy it upside down.
function drawUpright() {
    const picture = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, picture);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, picture);
    // WebGPU's default is counter-clockwise, and the flip reverses it.
    gl.frontFace(gl.CW);
    gl.enable(gl.CULL_FACE);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
}

async function render() {
    if (!gl) throw new Error("this browser has no WebGL2");
    const program = gl.createProgram();
    const reflections = [await attachStage(program, "vertex", gl.VERTEX_SHADER),
                         await attachStage(program, "fragment", gl.FRAGMENT_SHADER)];
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    gl.useProgram(program);
    for (const reflection of reflections)
        for (const binding of reflection.bindings.filter(({ declared }) => declared))
            bindBuffer(program, binding, reflection);
    drawUpright();
    const error = gl.getError();
    if (error) throw new Error(`WebGL gave the error 0x${error.toString(16)}`);
}

document.querySelector("#status").textContent = await render().then(() => "Drawn.", String);

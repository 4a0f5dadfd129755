// Runs the TypeScript that check_types.py has compiled in the current folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create } from "webgpu";

const require = createRequire(`${process.cwd()}/`);
const LARGEST_BUFFER = 1 << 24;

// ---- Views ----

const GETTERS = { f16: "getUint16", f32: "getFloat32", f64: "getFloat64", i32: "getInt32",
                  i64: "getBigInt64", u32: "getUint32", u64: "getBigUint64" };

// A view has a matrix as one typed array, with its padding.
function writeThrough(view, [step, ...rest], columns, value) {
    if (!rest.length) view[step] = value;
    else if (ArrayBuffer.isView(view)) view[step * (view.length / columns) + rest[0]] = value;
    else writeThrough(typeof step === "number" ? view.at(step) : view[step], rest, columns, value);
}

function checkViews({ leaves }, types) {
    let count = 0;
    for (const [name, list] of Object.entries(leaves)) {
        const struct = types.structs[name];
        const [at, size] = [32, struct.sizeFor?.(2) ?? struct.size];
        if (size > LARGEST_BUFFER) continue;
        const data = new DataView(new ArrayBuffer(at + size));
        const view = struct.view(data.buffer, at);
        for (const [steps, offset, scalar, columns] of list) {
            const value = /[iu]64/.test(scalar) ? BigInt(++count) : ++count;
            writeThrough(view, steps, columns, value);
            assert.equal(data[GETTERS[scalar]](at + offset, true), value, `${name}.${steps.join(".")}`);
        }
    }
    return count;
}

function checkHalves({ toF16, fromF16 }) {
    for (const [value, bits] of [[1, 0x3c00], [-2, 0xc000], [65504, 0x7bff], [2 ** -24, 1], [-0, 0x8000],
                                 [Infinity, 0x7c00], [NaN, 0x7e00]])
        assert.deepEqual([toF16(value), fromF16(bits)], [bits, value]);
    for (let bits = 0; bits < 0x7c00; bits++) {
        const [low, high] = [fromF16(bits), bits === 0x7bff ? 65536 : fromF16(bits + 1)];
        const rounded = [0, 0.49, 0.5, 0.51].map((share) => toF16(low + share * (high - low)) - bits);
        assert.deepEqual(rounded, [0, 0, bits & 1, 1]);
    }
}

// ---- Pipelines ----

const hasLocation = (value) => value.location !== undefined;
const isSigned = ({ type }) => type.includes("i32");
const isUnsigned = ({ type }) => type.includes("u32");
const formatOf = (value) => isSigned(value) ? "sint" : isUnsigned(value) ? "uint" : "unorm";

function vertexState(entry, stage) {
    const attributes = entry.inputs.filter(hasLocation).map((input) =>
        ({ shaderLocation: input.location, offset: 0, format: `${formatOf(input)}8x4` }));
    return { ...stage, buffers: [{ arrayStride: 4, attributes }] };
}

function fragmentState(entry, stage) {
    const targets = [];
    for (const output of entry.outputs.filter(hasLocation))
        targets[output.location] = { format: `r8${formatOf(output)}` };
    return { ...stage, targets: Array.from(targets, (target) => target ?? null) };
}

function vertexShaderFor(device, fragment) {
    const members = fragment.inputs.filter(hasLocation).map(({ location, interpolation, sampling, type }) =>
        `@location(${location}) @interpolate(${interpolation}, ${sampling}) m${location}: ${type},`).join("");
    const code = `${members.includes("f16") ? "enable f16;" : ""}
        struct Out { @builtin(position) at: vec4f, ${members} } @vertex fn main() -> Out { return Out(); }`;
    return { module: device.createShaderModule({ code }) };
}

function createPipeline(device, module, { overrides }, types, entry) {
    const descriptors = (entry.stage === "compute" ? types.computeLayouts[entry.name] : types.renderLayouts)
        ?? types.mergeLayouts(types.entryPoints[entry.name]);
    const layout = device.createPipelineLayout({
        bindGroupLayouts: descriptors.map((descriptor) => device.createBindGroupLayout(descriptor)),
        immediateSize: types.entryPoints[entry.name].immediateSize,
    });
    const constants = Object.fromEntries(overrides.filter((override) => !override.has_default)
        .map(({ name }) => [types.overrides[name].key, 1]));
    const stage = { module, entryPoint: types.entryPoints[entry.name].name, constants };
    const depthStencil = { format: "depth32float", depthWriteEnabled: true, depthCompare: "less" };
    if (entry.stage === "compute")
        device.createComputePipeline({ layout, compute: stage });
    else if (entry.stage === "vertex")
        device.createRenderPipeline({ layout, depthStencil, vertex: vertexState(entry, stage) });
    else
        device.createRenderPipeline({ layout, depthStencil, vertex: vertexShaderFor(device, entry),
                                      fragment: fragmentState(entry, stage) });
}

// Returns whether the pipelines were made, or undefined if the device cannot take the module.
async function checkPipelines(device, { name, reflection, fits }, types) {
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code: readFileSync(`${name}.wgsl`, "utf8") });
    if (await device.popErrorScope()) return undefined;
    device.pushErrorScope("validation");
    for (const entry of reflection.entry_points) createPipeline(device, module, reflection, types, entry);
    const error = await device.popErrorScope();
    assert.equal(!error, fits, error?.message ?? "it passes a limit, says tinge");
    return fits;
}

const gpu = process.argv.includes("--pipelines")
    && create(["backend=null", "enable-dawn-features=allow_unsafe_apis"]);
const adapter = gpu && await gpu.requestAdapter();
const device = adapter && await adapter.requestDevice({ requiredFeatures: [...adapter.features] });
const counts = { scalars: 0, created: 0, refused: 0, skipped: 0, failed: 0 };
let hasCheckedHalves = false;
for (const one of JSON.parse(readFileSync("cases.json", "utf8"))) {
    try {
        const types = require(`./${one.name}.js`);
        counts.scalars += checkViews(one, types);
        if (types.toF16 && !hasCheckedHalves) checkHalves(types);
        hasCheckedHalves ||= Boolean(types.toF16);
        const isCreated = device ? await checkPipelines(device, one, types) : undefined;
        counts[isCreated === undefined ? "skipped" : isCreated ? "created" : "refused"]++;
    } catch (error) {
        counts.failed++;
        console.log(`${one.name}: ${error.message.slice(0, 400)}`);
    }
}
console.log(`${counts.scalars} scalars written through views; pipelines of ${counts.created} shaders created, ` +
            `${counts.refused} refused by both, ${counts.skipped} skipped; ${counts.failed} failed`);
process.exit(counts.failed ? 1 : 0);

/// <reference types="@webgpu/types" />
/// <reference types="tinge-wgsl/vite/client" />
/// <reference types="vite/client" />

import { init, type Resource } from "tinge-wgsl";
import fragment from "./shaders/fragment.wgsl";
import code, { reflection } from "./shaders/sum.wesl";
import variant from "./shaders/sum.wesl?flag=!DOUBLE&constant=START=3+5&tinge";
import raw from "./shaders/sum.wesl?raw";
import url from "./shaders/sum.wesl?url&no-inline";

// Reflection's strings must fit with no cast.
function layoutOf(resource: Resource): Partial<GPUBindGroupLayoutEntry> {
    switch (resource.kind) {
    case "uniform-buffer":
        return { buffer: { type: "uniform", minBindingSize: resource.min_binding_size } };
    case "storage-buffer":
        return { buffer: { type: resource.access === "read-only" ? "read-only-storage" : "storage" } };
    case "sampler":
        return { sampler: { type: resource.sampler_type } };
    case "texture": {
        const { sample_type: sampleType, view_dimension: viewDimension, multisampled } = resource;
        return { texture: { sampleType, viewDimension, multisampled } };
    }
    case "storage-texture": {
        const { access, format, view_dimension: viewDimension } = resource;
        return { storageTexture: { access, format, viewDimension } };
    }
    default:
        throw new Error(`cannot bind ${resource.name}`);
    }
}

await init();
const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
const { name: entryPoint, resources } = reflection.entry_points[0]!;
const bindings = device.createBindGroupLayout({
    entries: resources.map((resource): GPUBindGroupLayoutEntry =>
        ({ binding: resource.binding, visibility: GPUShaderStage.COMPUTE, ...layoutOf(resource) })),
});

async function run(shader: string): Promise<number> {
    const pipeline = await device.createComputePipelineAsync({
        layout: device.createPipelineLayout({ bindGroupLayouts: [bindings] }),
        compute: { module: device.createShaderModule({ code: shader }), entryPoint, constants: { gain: 10 } },
    });
    const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const buffer = device.createBuffer({ size: 4, usage: STORAGE | COPY_SRC });
    const copy = device.createBuffer({ size: 4, usage: COPY_DST | MAP_READ });
    const { binding } = resources.find(({ name }) => name === "totals")!;
    const commands = device.createCommandEncoder();
    const pass = commands.beginComputePass();
    pass.setPipeline(pipeline);
    const entries = [{ binding, resource: { buffer } }];
    pass.setBindGroup(0, device.createBindGroup({ layout: bindings, entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    commands.copyBufferToBuffer(buffer, 0, copy, 0, 4);
    device.queue.submit([commands.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    return new Uint32Array(copy.getMappedRange())[0]!;
}

const sums = [await run(code), await run(variant)];
document.querySelector("#result")!.textContent =
    JSON.stringify({ sums, code, reflection, fragment, raw, url });

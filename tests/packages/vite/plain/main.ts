import { compile, init } from "tinge-wgsl";
import { init as initChecker, ShaderModule } from "tinge-wgsl/check";

await initChecker();
await init();
const source = "@compute @workgroup_size(1) fn main() {}";
document.querySelector("#result")!.textContent = JSON.stringify({
    magic: compile(source).words[0],
    names: new ShaderModule(source).reflect().entry_points.map(({ name }) => name),
});

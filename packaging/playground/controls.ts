// The controls of the settings.

import type { Reflection } from "tinge-wgsl";
import type { Result } from "./compile.js";
import { LANGUAGES, takesOneEntryPoint, variantOf } from "./languages.js";
import { onOverrideInput, showOverrides } from "./overrides.js";
import { drawing, element, make } from "./page.js";
import { type Settings, type Step, type Switch, SWITCHES } from "./settings.js";

const STEP_NAMES: Record<Step, string> = { check: "source", target: "", spirv: "SPIR-V" };

const variant = element("variant", HTMLSelectElement);
const entryPoint = element("entry-point", HTMLSelectElement);
const driver = element("driver", HTMLSelectElement);
const tabs =
    [...LANGUAGES.keys()].map((value) => make("input", { type: "radio", name: "language", value }));
const boxes = Object.keys(SWITCHES).map((name) => make("input", { type: "checkbox", name }));

function offering(select: HTMLSelectElement): (choices: [text: string, value: string][]) => void {
    return drawing(select, (choices) => choices.map(([text, value]) => new Option(text, value)));
}

const offerVariants = offering(variant);
const offerEntryPoints = offering(entryPoint);

export function addControls(settings: Settings, changed: () => void): void {
    const on = (control: HTMLElement, change: () => unknown) => control.addEventListener("change", () => {
        change();
        changed();
    });
    for (const tab of tabs) {
        element("languages", HTMLElement).append(make("label", {}, tab, tab.value));
        on(tab, () => settings.language = tab.value);
    }
    for (const box of boxes) {
        const name = box.name as Switch;
        const [step, text] = SWITCHES[name];
        const label = make("label", {}, box, text, make("small", {}, STEP_NAMES[step]));
        element("switches", HTMLElement).append(label);
        on(box, () => box.checked ? settings.switches.add(name) : settings.switches.delete(name));
    }
    on(variant, () => settings.variants.set(settings.language, variant.value));
    on(entryPoint, () => settings.entryPoint = entryPoint.value);
    on(driver, () => settings.driver = driver.value);
    onOverrideInput((name, text) => {
        if (text) settings.overrides.set(name, text);
        else settings.overrides.delete(name);
        changed();
    });
}

/** `declared` is of the last valid source, so that the choices stay while it is being edited. */
export function showControls(settings: Settings, result: Result, declared: Reflection | undefined): void {
    for (const tab of tabs) tab.checked = tab.value === settings.language;
    for (const box of boxes) box.checked = settings.switches.has(box.name as Switch);
    driver.value = settings.driver;
    const optionCount = settings.switches.size + Number(settings.driver !== "");
    element("show-options", HTMLElement).textContent = optionCount ? `Options (${optionCount})` : "Options";

    offerVariants(LANGUAGES.get(settings.language)!.variants.map((name) => [name, name]));
    variant.value = variantOf(settings);

    const entryPoints = (declared?.entry_points ?? [])
        .map(({ name, stage }): [string, string] => [`${name} (${stage})`, name]);
    if (entryPoints.length === 0) entryPoints.push([declared ? "no entry point" : "entry point", ""]);
    else if (!takesOneEntryPoint(variant.value)) entryPoints.unshift(["all entry points", ""]);
    offerEntryPoints(entryPoints);
    entryPoint.value = result.entryPoint ?? settings.entryPoint;
    if (entryPoint.selectedIndex < 0) entryPoint.selectedIndex = 0;

    showOverrides(declared?.overrides ?? [], settings.overrides, result.faults);
}

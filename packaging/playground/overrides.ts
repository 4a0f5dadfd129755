// A field for each override.

import type { Override } from "tinge-wgsl";
import { drawing, element, make } from "./page.js";

const group = element("overrides", HTMLElement);

function fields(): HTMLInputElement[] {
    return [...group.querySelectorAll("input")];
}

function placeholderOf({ type, has_default, default_value }: Override): string {
    if (default_value === undefined) return has_default ? "computed" : "required";
    return String(type === "bool" ? default_value !== 0 : default_value);
}

const draw = drawing(group, (overrides: Override[]) => overrides.map((override) => {
    const { name, type } = override;
    const field = make("input", { name, placeholder: placeholderOf(override), ariaLabel: `Override ${name}`,
                                  spellcheck: false, autocomplete: "off", autocapitalize: "off" });
    return make("label", {}, make("span", {}, name), make("span", { className: "token-type" }, type), field);
}));

export function showOverrides(overrides: Override[], texts: Map<string, string>,
                              faults: Map<string, string>): void {
    draw(overrides);
    for (const field of fields()) {
        const text = texts.get(field.name) ?? "";
        if (field.value !== text) field.value = text;
        field.ariaInvalid = String(faults.has(field.name));
        field.title = faults.get(field.name) ?? "A WGSL value, such as 4u, 0x10, 1.5f or true";
    }
}

export function onOverrideInput(take: (name: string, text: string) => void): void {
    group.addEventListener("input", ({ target }) => {
        if (target instanceof HTMLInputElement) take(target.name, target.value);
    });
}

export function focusOverride(name: string): void {
    element("show-output", HTMLInputElement).checked = true;
    fields().find((field) => field.name === name)?.focus();
}

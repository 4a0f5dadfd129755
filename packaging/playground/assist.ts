// Hover, completion and signature help. Every answer is the compiler's.

import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import {
    type EditorState, type Extension, StateEffect, StateField, type Transaction,
} from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { type Answer, ask, type CheckOptions, type Topic } from "tinge-wgsl";
import { make } from "./page.js";
import { coloured } from "./syntax.js";

type Ask = (state: EditorState, topic: Topic, offset: number) => Answer[];

function card({ detail, comment }: Answer): HTMLElement {
    return make("div", { className: "card" }, coloured(detail), comment && make("p", {}, comment));
}

function hover(asked: Ask): Extension {
    return hoverTooltip(({ state }, offset, side) => {
        const [answer] = asked(state, "hover", side < 0 ? Math.max(offset - 1, 0) : offset);
        if (!answer) return null;
        return { pos: answer.start, end: answer.end, above: true, create: () => ({ dom: card(answer) }) };
    }, { hideOnChange: true });
}

function completion(asked: Ask): Extension {
    const offer = (answer: Answer): Completion => ({
        label: answer.name, type: answer.kind,
        ...((answer.detail || answer.comment) && { info: () => card(answer) }),
    });
    const source: CompletionSource = (context) => {
        if (!context.explicit && !context.matchBefore(/[.@\p{XID_Continue}]/u)) return null;
        const answers = asked(context.state, "completions", context.pos)
            .filter(({ kind }) => kind !== "folder");
        return answers[0] ? { from: answers[0].start, options: answers.map(offer) } : null;
    };
    return autocompletion({
        override: [source],
        icons: false,
        // Equal matches stay in the compiler's order, which has the nearest first.
        compareCompletions: () => 0,
        addToOptions: [{ position: 90, render: ({ type = "" }) => make("small", {}, type) }],
    });
}

function signatureLine({ detail, start, end }: Answer): HTMLElement {
    const argument = end > start ? make("mark", {}, coloured(detail.slice(start, end))) : "";
    return make("div", {}, coloured(detail.slice(0, start)), argument, coloured(detail.slice(end)));
}

function startsArgument(transaction: Transaction): boolean {
    const { head } = transaction.newSelection.main;
    const last = transaction.newDoc.sliceString(head - 1, head);
    return transaction.isUserEvent("input.type") && (last === "(" || last === ",");
}

/** It opens as an argument is begun, and follows the cursor until that leaves the call. */
function signatureHelp(asked: Ask): Extension {
    const close = StateEffect.define<null>();
    const help = StateField.define<Tooltip | null>({
        create: () => null,
        update(shown, transaction) {
            if (transaction.effects.some((effect) => effect.is(close))) return null;
            if (!transaction.docChanged && !transaction.selection) return shown;
            if (!shown && !startsArgument(transaction)) return null;
            const pos = transaction.newSelection.main.head;
            const overloads = asked(transaction.state, "signatures", pos);
            const create = () =>
                ({ dom: make("div", { className: "card signatures" }, ...overloads.map(signatureLine)) });
            return overloads.length > 0 ? { pos, above: true, create } : null;
        },
        provide: (field) => showTooltip.from(field),
    });
    const dismiss = (view: EditorView) => {
        if (view.state.field(help)) view.dispatch({ effects: close.of(null) });
        return false;
    };
    return [help, keymap.of([{ key: "Escape", run: dismiss }]),
            EditorView.focusChangeEffect.of((_, isFocused) => isFocused ? null : close.of(null))];
}

export function assistance(options: () => CheckOptions): Extension {
    const asked: Ask = ({ doc }, topic, offset) => ask(doc.toString(), { topic, offset }, options());
    return [hover(asked), completion(asked), signatureHelp(asked)];
}

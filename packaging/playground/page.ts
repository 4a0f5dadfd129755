// Finding and making elements. Strings only ever become text nodes.

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
    return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {}, ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

export function remark(text: string): HTMLElement {
    return make("p", { className: "muted" }, text);
}

export function choicesOf(list: HTMLSelectElement | HTMLDataListElement): string[] {
    return Array.from(list.options, ({ value }) => value);
}

/** Draws into `parent` only when the data differs, so that focus and scrolling survive other edits. */
export function drawing<Data>(parent: HTMLElement, draw: (data: Data) => Node[]): (data: Data) => void {
    let drawn: string | undefined;
    return (data) => {
        const wanted = JSON.stringify(data);
        if (wanted !== drawn) parent.replaceChildren(...draw(data));
        drawn = wanted;
    };
}

export function counted(count: number, noun: string): string {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function reasonOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** Shows a line above the panes, until it is dismissed or replaced. An empty one hides it. */
export function notify(text: string, kind: "news" | "failure" = "failure"): void {
    Object.assign(element("notice", HTMLElement), { hidden: !text, className: kind });
    element("notice-text", HTMLElement).textContent = text;
}

/** What the action throws becomes a notice. */
export async function attempt(what: string, action: () => unknown): Promise<void> {
    try {
        await action();
    } catch (error) {
        notify(`Cannot ${what}: ${reasonOf(error)}`);
    }
}

export function onClick(id: string, action: (button: HTMLButtonElement) => unknown): void {
    const button = element(id, HTMLButtonElement);
    const what = button.textContent.toLowerCase();
    button.addEventListener("click", () => attempt(what, () => action(button)));
}

// Keeps storage and the address up to date, a moment after each change.

import { attempt } from "./page.js";
import { type Session, store, toFragment } from "./session.js";

const DELAY_MS = 300;

export class Saver {
    readonly #current: () => Session;
    #timer: number | undefined;
    #changes = 0;
    #isStored = true;

    constructor(current: () => Session) {
        this.#current = current;
        addEventListener("pagehide", () => this.#store());
        document.addEventListener("visibilitychange", () => this.#store());
    }

    changed(): void {
        // Packing cannot be awaited as the page goes. Without the old fragment, a reload turns to storage.
        if (location.hash) history.replaceState(null, "", location.pathname + location.search);
        this.#cancel();
        this.#timer = window.setTimeout(() => {
            this.#store();
            void attempt("keep the shader in the address", () => this.link());
        }, DELAY_MS);
        this.#isStored = false;
    }

    /** Stores what is due, and then leaves storage and the address alone until the next change. */
    settle(): void {
        this.#cancel();
        this.#store();
    }

    async link(): Promise<string> {
        const changes = this.#changes;
        const link = new URL(await toFragment(this.#current()), location.href).href;
        if (changes === this.#changes) history.replaceState(null, "", link);
        return link;
    }

    #cancel(): void {
        clearTimeout(this.#timer);
        this.#changes++;
    }

    #store(): void {
        if (!this.#isStored) void attempt("save the shader in this browser", () => store(this.#current()));
        this.#isStored = true;
    }
}

// One file's text, with its places as the compiler counts them and as the editor does.

import type { Location, Position, Range } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";

export interface Span {
    start: number;
    end: number;
}

export const NAME = /^[_\p{XID_Start}]\p{XID_Continue}*$/u;
export const BYTE_ORDER_MARK = /^\uFEFF/;

export class Source {
    /** Without a byte order mark, which an editor may have sent, and then counts. */
    readonly text: string;
    readonly #markLength: number;

    constructor(readonly path: string, readonly document: TextDocument) {
        this.text = document.getText().replace(BYTE_ORDER_MARK, "");
        this.#markLength = document.getText().length - this.text.length;
    }

    offsetAt(position: Position): number {
        return Math.max(this.document.offsetAt(position) - this.#markLength, 0);
    }

    positionAt(offset: number): Position {
        return this.document.positionAt(offset + this.#markLength);
    }

    rangeOf({ start, end }: Span): Range {
        return { start: this.positionAt(start), end: this.positionAt(end) };
    }

    locationOf(span: Span): Location {
        return { uri: this.document.uri, range: this.rangeOf(span) };
    }

    textOf({ start, end }: Span): string {
        return this.text.slice(start, end);
    }
}

// What an editor asks of a source. Positions count as JavaScript strings do.

import { library, outOfMemory, type Pointer, Scratch, stringAt } from "./library.js";
import { type CheckOptions, choice, passOptions } from "./options.js";
import { objectOf, text, word } from "./values.js";

// In the order of tinge.h.
const TOPICS = ["hover", "definition", "references", "completions", "signatures", "symbols", "types",
                "removed"] as const;
const KINDS = ["code", "function", "struct", "type", "var", "let", "const", "override", "parameter", "member",
               "swizzle", "builtin", "enumerant", "attribute", "keyword", "module", "folder"] as const;
const WORDS_PER_ANSWER = 13;
const STATUS_OUT_OF_MEMORY = 2;

/**
 * | topic | answers | `start` and `end` |
 * |---|---|---|
 * | `hover` | what the name at `offset` stands for | that name |
 * | `definition` | the same | the name in its declaration, or the start of a module's file |
 * | `references` | each name in the source that stands for it, as it is spelt there | that name |
 * | `completions` | all that may be written at `offset`, nearest first | the word to replace |
 * | `signatures` | each overload of the call around `offset` | the argument's place in `detail` |
 * | `symbols` | the declarations at module scope, each struct followed by its members | the name |
 * | `types` | each name that is declared without a type, with its type as the `detail` | the name |
 * | `removed` | each stretch that a condition removes | that |
 *
 * If the flags remove the code at `offset`, they are changed to keep it; and references are found under all
 * conditions. A reference of the kind `code` may or may not be one: an error hides the type before its
 * `.`, or conditions choose what is imported.
 */
export type Topic = (typeof TOPICS)[number];

/** A `folder` is a completion for the caller to expand: the modules in the folder that is its `name`. */
export type AnswerKind = (typeof KINDS)[number];

export interface Question {
    topic: Topic;
    offset?: number;
    /** Default: the source. For references, another file lets `offset` be that of a definition there. */
    file?: string;
}

export interface Answer {
    kind: AnswerKind;
    name: string;
    /** In WGSL: a declaration with its type and value, or a line for each overload. */
    detail: string;
    /** Plain text: the layout in memory, and the comment above the declaration. */
    comment: string;
    file: string;
    start: number;
    end: number;
    /** The whole declaration of a symbol; else `start` and `end` again. */
    extent: { start: number; end: number };
}

function answersOf(output: Pointer): Answer[] {
    const { memory, answers_of, answer_count_of, status_of } = library();
    if (status_of(output) === STATUS_OUT_OF_MEMORY) outOfMemory();
    const count = answer_count_of(output);
    const words = new Uint32Array(memory.buffer, answers_of(output), count * WORDS_PER_ANSWER);
    return Array.from({ length: count }, (_, index) => {
        const field = (number: number) => words[index * WORDS_PER_ANSWER + number]!;
        const span = (first: number) => ({ start: field(first + 2), end: field(first + 2) + field(first + 3) });
        return { kind: KINDS[field(0)]!, name: stringAt(field(1)), detail: stringAt(field(2)),
                 comment: stringAt(field(3)), file: stringAt(field(4)), ...span(5), extent: span(9) };
    });
}

/** The source may have any errors. Past a limit of the compiler, there are no answers. */
export function ask(source: string, question: Question, options: CheckOptions = {}): Answer[] {
    const { topic, offset, file } = objectOf(question, "the question", ["topic", "offset", "file"]);
    const output = Scratch.during((scratch) => library().ask(
        ...scratch.utf8(source), passOptions(scratch, "check", options), choice(topic, "topic", TOPICS)[0]!,
        word(offset ?? 0, "offset"), file === undefined ? 0 : text(scratch, file, "file")));
    try {
        return answersOf(output);
    } finally {
        library().tinge_output_free(output);
    }
}

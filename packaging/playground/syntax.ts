// One tokenizer colours every language. Its words come from the compiler's own lists.

import { StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import vocabulary from "../../src/base/vocabulary.h";
import glslWords from "../../src/glsl/reserved.txt";
import hlslWords from "../../src/hlsl/reserved.txt";
import mslWords from "../../src/msl/reserved.txt";
import { make } from "./page.js";

const TAGS = {
    keyword: tags.keyword, type: tags.typeName, call: tags.macroName, number: tags.number,
    string: tags.string, comment: tags.comment, attribute: tags.meta,
};
type Token = keyof typeof TAGS | null;
type Classify = (word: string, isCalled: boolean) => Token;

interface State {
    commentDepth: number;
}

const WORD = /^[\p{XID_Start}_]\p{XID_Continue}*/u;
const NUMBER = /^(0x[\da-f.]+(p[+-]?\d+)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)\w*/i;
const C_TYPE = /^(void|(packed_)?(bool|u?(int|short|char)|float|half|[biu]?vec|mat)(\d+(x\d|_t)?)?)$/;

/** The words of those macros of vocabulary.h whose names match. */
function wgslWords(groups: RegExp): Set<string> {
    const macros = vocabulary.split("#define ").filter((macro) => groups.test(macro));
    return new Set(macros.flatMap((macro) => macro.match(/(?<=")\w+(?="\))/g) ?? []));
}

const keywords = wgslWords(/^KEYWORDS/);
const types = wgslWords(/^(TYPE|TEXTURE)_NAMES/);
const enumerants = wgslWords(/^(SPACE|ACCESS|FORMAT)_NAMES/);

function classifyWgsl(word: string, isCalled: boolean): Token {
    if (keywords.has(word)) return "keyword";
    if (types.has(word)) return "type";
    return isCalled ? "call" : enumerants.has(word) ? "attribute" : null;
}

function classifyBy(reserved: Set<string>): Classify {
    return (word, isCalled) =>
        C_TYPE.test(word) ? "type" : isCalled ? "call" : reserved.has(word) ? "keyword" : null;
}

function listedIn(file: string): Set<string> {
    return new Set(file.replace(/#.*/g, "").split(/\s+/));
}

function skipComment(stream: StringStream, state: State): Token {
    while (state.commentDepth > 0 && !stream.eol()) {
        if (stream.match("/*")) state.commentDepth++;
        else if (stream.match("*/")) state.commentDepth--;
        else stream.next();
    }
    return "comment";
}

function nextToken(stream: StringStream, state: State, classify: Classify): Token {
    if (state.commentDepth === 0 && stream.match("/*")) state.commentDepth = 1;
    if (state.commentDepth > 0) return skipComment(stream, state);
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(/^([@#]\w+|\[\[\w.*?\]\])/)) return "attribute";
    if (stream.match(/^"(\\.|[^"\\])*"/)) return "string";
    if (stream.match(NUMBER)) return "number";
    if (stream.match(WORD)) return classify(stream.current(), stream.peek() === "(");
    stream.next();
    return null;
}

function define(classify: Classify): StreamLanguage<State> {
    return StreamLanguage.define<State>({
        startState: () => ({ commentDepth: 0 }),
        token(stream, state) {
            const token = nextToken(stream, state, classify);
            // Some of the names mean something else to CodeMirror.
            return token && `tinge-${token}`;
        },
        tokenTable: Object.fromEntries(Object.entries(TAGS).map(([name, tag]) => [`tinge-${name}`, tag])),
        languageData: { commentTokens: { line: "//" }, closeBrackets: { brackets: ["(", "[", "{"] } },
    });
}

const SYNTAXES = {
    wgsl: define(classifyWgsl),
    hlsl: define(classifyBy(listedIn(hlslWords))),
    msl: define(classifyBy(listedIn(mslWords))),
    glsl: define(classifyBy(listedIn(glslWords))),
    // C, TypeScript and JSON: WGSL reserves their keywords.
    host: define(classifyBy(wgslWords(/^(KEYWORDS|RESERVED_WORDS)/))),
};
export type Syntax = keyof typeof SYNTAXES;

const highlighter =
    tagHighlighter(Object.entries(TAGS).map(([name, tag]) => ({ tag, class: `token-${name}` })));

export function highlighting(syntax: Syntax): Extension {
    return [SYNTAXES[syntax], syntaxHighlighting(highlighter)];
}

/** A piece of WGSL in colour, for outside an editor. */
export function coloured(code: string): HTMLElement {
    const block = make("code");
    highlightCode(code, SYNTAXES.wgsl.parser.parse(code), highlighter,
                  (text, className) => block.append(className ? make("span", { className }, text) : text),
                  () => block.append("\n"));
    return block;
}

// The TextMate grammars, with their words from the compiler's vocabulary.

import { readFileSync } from "node:fs";

const vocabulary = readFileSync(new URL("../../src/base/vocabulary.h", import.meta.url), "utf8");
const NAME = String.raw`[_\p{XID_Start}]\p{XID_Continue}*`;
const DECLARING = ["alias", "const", "fn", "let", "override", "struct", "var"];
const HEX = "[0-9a-fA-F]";

/** @param {string[]} lists macros of vocabulary.h */
function wordsOf(...lists) {
    return lists.flatMap((list) => {
        const rows = new RegExp(String.raw`#define ${list}\(X\)(?:.*\\\r?\n)*.*`).exec(vocabulary);
        if (!rows) throw new Error(`vocabulary.h has no ${list}`);
        return rows[0].match(/(?<=")\w+(?=")/g) ?? [];
    });
}

/** @param {string[]} words */
function anyOf(words) {
    return String.raw`(?<!\.)\b(?:${words.join("|")})\b`;
}

/** @param {string} match @param {string[]} scopes one for each group, or else for the whole */
function rule(match, ...scopes) {
    const named = scopes.map((scope) => ({ name: `${scope}.wgsl` }));
    if (named.length === 1) return { match, ...named[0] };
    return { match, captures: Object.fromEntries(named.map((scope, index) => [index + 1, scope])) };
}

const ENUMERANTS = wordsOf("SPACE_NAMES", "ACCESS_NAMES", "FORMAT_NAMES");
const CALLED = String.raw`(?=\s*\()`;
const COMMENTS = [rule("//.*", "comment.line.double-slash"), { include: "#block" }];
const ATTRIBUTE = rule(String.raw`@!?\s*${NAME}`, "storage.modifier.attribute");

const WGSL = [
    rule(String.raw`\b0[xX](?:${HEX}*\.${HEX}*|${HEX}+)(?:[pP][+-]?\d+[fh]?|[iu])?`, "constant.numeric"),
    rule(String.raw`(?:\b\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[iufh]?`, "constant.numeric"),
    rule(String.raw`\b(fn)\s+(${NAME})`, "storage.type", "entity.name.function"),
    rule(String.raw`\b(struct|alias)\s+(${NAME})`, "storage.type", "entity.name.type"),
    rule(anyOf(["true", "false", ...wordsOf("CONSTANT_NAMES")]), "constant.language"),
    rule(anyOf(DECLARING), "storage.type"),
    rule(anyOf(wordsOf("KEYWORDS")), "keyword.control"),
    // WGSL reserves none of these, so they count only where their meaning is likely.
    rule(String.raw`${anyOf(wordsOf("TYPE_NAMES", "TEXTURE_NAMES"))}(?!\s*[:.])`, "support.type"),
    rule(String.raw`(?<=[<,]|[<,] )${anyOf(ENUMERANTS)}(?=\s*[,>])`, "storage.modifier"),
    rule(anyOf(wordsOf("BUILTIN_FUNCTIONS")) + CALLED, "support.function"),
    rule(String.raw`\bbitcast(?=\s*<)`, "support.function"),
    rule(NAME + CALLED, "entity.name.function"),
    rule(NAME, "variable.other"),
    rule("[-+*/%&|^~!=<>]", "keyword.operator"),
];

const WESL = [
    rule(anyOf(["import", "as", "package", "super"]), "keyword.control.import"),
    rule(String.raw`${anyOf(["public", "private"])}(?=\s+(?:@|${anyOf(["import", ...DECLARING])}))`,
         "storage.modifier"),
    rule(String.raw`${NAME}(?=\s*::)`, "entity.name.namespace"),
];

/** @param {"wgsl" | "wesl"} language */
export function grammarOf(language) {
    const block = { name: "comment.block.wgsl", begin: String.raw`/\*`, end: String.raw`\*/`,
                    patterns: [{ include: "#block" }] };
    return { scopeName: `source.${language}`, repository: { block },
             patterns: [...COMMENTS, ATTRIBUTE, ...(language === "wesl" ? WESL : []), ...WGSL] };
}

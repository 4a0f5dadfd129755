#!/usr/bin/env python3
"""Writes all that follows from cli/options.toml. In each file of WRITERS, it fills the lines between a
comment that says `From cli/options.toml: PART` and the next that says `End of the generated part`."""

import json
import re
import sys
import textwrap
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generated import write_or_check

ROOT = Path(__file__).resolve().parent.parent
PART = re.compile(r"(From cli/options\.toml: ([\w-]+(?: input)?).*\n)(?s:.*?)"
                  r"(^.*End of the generated part)", re.M)
STRUCTS = ("check", "spirv", "text", "wgsl", "pipeline", "host")
LANGUAGES = {"spirv": "SPIR-V", "text": "HLSL, MSL and GLSL", "wgsl": "WGSL"}
HELP_COLUMN, HELP_WIDTH, CODE_WIDTH = 30, 80, 110

# For each kind but "choice": its type in TypeScript, and what the glue's setter takes.
NPM_KINDS = {
    "switch": ("boolean", "bool "),
    "text": ("string", "const char *"),
    "version": ("`${number}.${number}`", "uint32_t "),
    "names": ("Iterable<string>", "const char *"),
    "overrides": ("Readonly<Record<string, number | boolean>>", "const tinge_override_value *"),
    "remaps": ("readonly { from: BindingPoint; to: BindingPoint }[]", "const tinge_binding_remap *"),
    "limits": ('"webgpu" | Readonly<Record<string, number>>', "const char *"),
    "tree": ("Tree", "tinge_tree *"),
    "flags": ("Iterable<string>", "const char *const *"),
    "constants": ("Readonly<Record<string, string | number | boolean>>", "const tinge_constant *"),
    "line_map": ("readonly { line: number; originalLine: number; fileName?: string }[]",
                 "const tinge_line_mapping *"),
}


@dataclass
class Option:
    heading: str
    kind: str
    field: str
    help: str
    flags: Sequence[str] = ()
    npm: str = ""
    count: str = ""
    choices: dict[str, str] | None = None
    value: str = ""
    alone: str | None = None
    more: str = ""
    also: Sequence[str] = ()

    def twins(self) -> list["Option"]:
        """Itself, and then as it is in each other struct."""
        return [self, *(replace(self, field=self.field.replace("spirv.", f"{struct}."),
                                count=self.count.replace("spirv.", f"{struct}.")) for struct in self.also)]

    def usage(self) -> str:
        value = self.value or "|".join(self.choices or ())
        return ", ".join(self.flags) + (f"[={value}]" if self.alone is not None else f" {value}".rstrip())

    def manual(self) -> str:
        return f"{self.help}. {self.more}" if self.more else self.help


OPTIONS = [Option(heading, **row) for heading, rows in
           tomllib.loads((ROOT / "cli/options.toml").read_text("utf-8")).items() for row in rows]
FLAGGED = [option for option in OPTIONS if option.flags]


def by_heading() -> dict[str, list[Option]]:
    return {first.heading: [option for option in FLAGGED if option.heading == first.heading]
            for first in FLAGGED}


def npm_options(struct: str) -> list[Option]:
    options = [twin for option in OPTIONS for twin in option.twins()]
    return [option for option in options if option.npm and option.field.startswith(f"{struct}.")]


def sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."


def code(line: str) -> list[str]:
    return textwrap.wrap(line, CODE_WIDTH, subsequent_indent=" " * 8, break_on_hyphens=False)


# ---- The command ----

def getopt_table() -> Iterator[str]:
    for row, option in enumerate(FLAGGED):
        need = "optional" if option.kind == "switch" or option.alone is not None else "required"
        for name in dict.fromkeys(flag.lstrip("-") for flag in option.flags):
            yield f'    {{"{name}", {need}_argument, NULL, FIRST_ROW + {row}}},'


def parser_cases() -> Iterator[str]:
    for row, option in enumerate(FLAGGED):
        arguments = ["parser"]
        if option.choices:
            pairs = ", ".join(f'{{"{word}", {value}}}' for word, value in option.choices.items())
            arguments += [json.dumps(option.alone) if option.alone else "NULL",
                          f"(const Choice[]){{{pairs}, {{0}}}}"]
        if option.count:
            arguments += [f"options->{option.field}", f"&options->{option.count}"]
        statements = [f"options->{option.field} = read_{option.kind}({', '.join(arguments)});"]
        for twin in option.twins()[1:]:
            statements += [f"options->{to} = options->{source};"
                           for to, source in ((twin.field, option.field), (twin.count, option.count)) if to]
        yield from code(f"    case {row}: {' '.join(statements)} break;")


def language_tests() -> Iterator[str]:
    for option in FLAGGED:
        structs = [twin.field.partition(".")[0] for twin in option.twins()]
        if set(structs) < set(LANGUAGES):
            is_foreign = " && ".join(f"!options->writes_{struct}" for struct in structs)
            yield from code(f"    if (options->{option.field} && {is_foreign})")
            languages = ", ".join(LANGUAGES[struct] for struct in structs)
            yield f'        return "{option.flags[-1]} is only for {languages}";'


def help_lines() -> Iterator[str]:
    for heading, options in by_heading().items():
        yield from ("", f"{heading}:")
        for option in options:
            usage = f"  {option.usage()}  "
            if len(usage) > HELP_COLUMN:
                yield usage.rstrip()
                usage = ""
            yield from textwrap.wrap(option.help.replace("`", ""), HELP_WIDTH, break_on_hyphens=False,
                                     initial_indent=usage.ljust(HELP_COLUMN),
                                     subsequent_indent=" " * HELP_COLUMN)


def man_page() -> Iterator[str]:
    def roff(text: str) -> str:
        return re.sub("`(.*?)`", r"\\fB\1\\fP", text.replace("\\", r"\e").replace("-", r"\-"))

    for heading, options in by_heading().items():
        yield f".SS {heading}"
        for option in options:
            yield from (".TP", roff(f"`{option.usage()}`"), roff(sentence(option.manual())))


def markdown_table(heading: str) -> Iterator[str]:
    yield from ("", "| option | meaning |", "|---|---|")
    for option in by_heading()[heading]:
        cells = (f"`{option.usage()}`".replace(", ", "`, `"), option.manual())
        yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
    yield ""


# ---- npm, the playground and the fuzzer ----

def typescript(struct: str) -> Iterator[str]:
    yield f"export interface {struct.title()}Fields {{"
    for option in npm_options(struct):
        spelling = " | ".join(map(json.dumps, option.choices or ())) or NPM_KINDS[option.kind][0]
        yield from (f"    /** {sentence(option.help)} */", f"    {option.npm}?: {spelling};")
    yield from ("}", "", f"export const {struct.upper()}_FIELDS = {{")
    for option in npm_options(struct):
        yield f"    {option.npm}: {json.dumps([*option.choices] if option.choices else option.kind)},"
    yield "} as const;"


def glue_setters() -> Iterator[str]:
    for struct, option in ((struct, option) for struct in STRUCTS for option in npm_options(struct)):
        if option.choices:
            parameters = "size_t choice"
            body = f"options.{option.field} = (uint32_t[]){{{', '.join(option.choices.values())}}}[choice];"
        else:
            parameters = NPM_KINDS[option.kind][1] + "value"
            body = f"options.{option.field} = value;"
        if option.count:
            parameters += ", size_t count"
            body += f" options.{option.count} = count;"
        yield from code(f"void EXPORT(set_{struct}_{option.npm})({parameters}) {{ {body} }}")


def html_choices(name: str) -> Iterator[str]:
    for option in (option for struct in STRUCTS for option in npm_options(struct) if option.npm == name):
        yield from (f"      <option>{word}</option>" for word in option.choices or ())


def fuzzer_switches() -> Iterator[str]:
    for option in OPTIONS:
        struct, _, name = option.field.partition(".")
        if option.kind == "switch" and struct in ("check", "spirv"):
            yield f"    {{SWITCH({struct}, {name})}},"


WRITERS: dict[str, Callable[[str], Iterable[str]]] = {
    "cli/option_table.h": lambda part: {"names": getopt_table, "cases": parser_cases,
                                        "languages": language_tests}[part](),
    "cli/help.c": lambda _: ("    " + json.dumps(line + "\n") for line in help_lines()),
    "packaging/tinge.1": lambda _: man_page(),
    "docs/command.md": markdown_table,
    "packaging/npm/src/fields.ts": typescript,
    "packaging/npm/glue.c": lambda _: glue_setters(),
    "packaging/playground/index.html": html_choices,
    "tests/fuzz/options.c": lambda _: fuzzer_switches(),
}


def regenerated(name: str) -> str:
    text, parts = PART.subn(lambda part: part[1] + "\n".join([*WRITERS[name](part[2]), part[3]]),
                            (ROOT / name).read_text("utf-8"))
    return text if parts else sys.exit(f"{name} has lost the comments round its generated part")


if __name__ == "__main__":
    write_or_check(__doc__, ((ROOT / name, regenerated(name)) for name in WRITERS))

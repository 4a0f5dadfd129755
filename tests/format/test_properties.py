"""What holds for any input. The random ones are seeded."""

import os
import re
import unittest
from random import Random
from typing import Iterator

from formatting import ROOT, Shader, formatted, inputs, read
from random_shaders import Writer

ROUNDS = int(os.environ.get("FORMAT_ROUNDS", "1"))
NUMBER = r"0[xX][\da-fA-F.]+(?:[pP][+-]?\d+)?\w*|\.?\d[\d.]*(?:[eE][+-]?\d+)?\w*"
LEXEME = re.compile(rf"//.*|/\*|{NUMBER}|\w+|::|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S")
SPACE_BY_NO_COMMA = re.compile("(?<!,) (?!,)")
COMMENTS = ["/* a# */", "/*b#*/", "// c#\n", "\n// d#\n", "\n\n  // é#  \n\n", "/* e# /* f */\n\t g */",
            "\n/* h# */ ", "/* i# */\n", "\n  /* j#\n   * k\n   */\n", "//\n"]


def lexemes(text: str) -> Iterator[str]:
    at = 0
    while found := LEXEME.search(text, at):
        at, depth = found.end(), int(found[0] == "/*")
        while depth and (mark := re.compile(r"/\*|\*/").search(text, at)):
            at, depth = mark.end(), depth + (1 if mark[0] == "/*" else -1)
        yield text[found.start():at]


def is_comment(lexeme: str) -> bool:
    return lexeme.startswith(("//", "/*"))


def tokens(text: str) -> list[str]:
    return [lexeme for lexeme in lexemes(text) if not is_comment(lexeme)]


def substance(parts: list[str]) -> list[str]:
    """`--`, `>>` and `>=` may be two tokens each, and a comment may be indented anew."""
    return [word for part in parts for word in (part if re.match("--|>", part) else part.split())]


def what_must_stay(text: str) -> tuple[list[str], list[str]]:
    """The tokens but for last commas, and the order of comments among all but commas."""
    code = substance(tokens(text))
    return ([token for token, after in zip(code, code[1:] + [""]) if token != "," or after not in ")>}"],
            substance([lexeme for lexeme in lexemes(text) if lexeme != ","]))


def respaced(shader: Shader, random: Random, comment_share: float) -> Shader:
    parts = []
    for index, token in enumerate(tokens(shader.text)):
        parts += [token, random.choice([" ", " ", " ", " ", "  ", "\t", "\n", "\n\n\n  "])]
        while random.random() < comment_share:
            parts.append(random.choice(COMMENTS).replace("#", str(index)))
    return shader._replace(text="".join(parts) + random.choice(["", "// the end"]))


def shaders(random: Random) -> list[Shader]:
    own = inputs() + sorted(ROOT.glob("examples/**/*.wgsl")) + sorted(ROOT.glob("tests/text/*.wgsl"))
    return [read(path) for path in own] + [Shader(Writer(random).program()) for _ in range(100)]


class Properties(unittest.TestCase):
    maxDiff = 4000

    def test_tokens_and_comments_stay_and_the_result_is_final(self) -> None:
        for seed in range(ROUNDS):
            random = Random(seed)
            plain = shaders(random)
            sources = plain + [respaced(shader, random, share) for share in (0.01, 0.6) for shader in plain]
            results = formatted(sources)
            for source, once, twice in zip(sources, results, formatted(results)):
                self.assertEqual(what_must_stay(once.text), what_must_stay(source.text))
                if once != twice:
                    self.fail(f"seed {seed} gives\n{once.text}\nand then\n{twice.text}")
                self.assertNotRegex(once.text, r"[ \t]\n|\n\n\n|\A\n|\n\n\Z")

    def test_only_blank_lines_and_rows_depend_on_the_spacing(self) -> None:
        for seed in range(ROUNDS):
            random = Random(seed)
            lines = [shader._replace(text=" ".join(tokens(shader.text))) for shader in shaders(random)]
            spread = [line._replace(text=SPACE_BY_NO_COMMA.sub(lambda _: random.choice(" \t\n"), line.text))
                      for line in lines]
            for one, other in zip(formatted(lines), formatted(spread)):
                self.assertEqual(one.text, other.text)


if __name__ == "__main__":
    unittest.main()

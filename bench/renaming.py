"""The least that a minifier does, as a yardstick for gzipped sizes. Only the size of its text is of use."""

import itertools
import re
import string

COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
TOKEN = re.compile(r"\d[\w.]*|\w+|\S")
DECLARED = re.compile(r"\b(?:fn|struct|alias|const|let|var(?:\s*<[^>]*>)?)\s*(\w+)|\b([^\W\d]\w*)\s*:")
KEPT = re.compile(r"@(?:vertex|fragment|compute)\b(?s:.*?)\bfn\s+(\w+)|\boverride\s+(\w+)")


def names_in(pattern: re.Pattern[str], text: str) -> list[str]:
    return ["".join(groups) for groups in pattern.findall(text)]


def renamed(source: str) -> str:
    """Without comments and blanks, and with short names in the order of their declarations."""
    text = COMMENT.sub(" ", source)
    kept = {"default", *names_in(KEPT, text)}
    short = ("".join(letters) for length in itertools.count(1)
             for letters in itertools.product(string.ascii_letters, repeat=length))
    names = dict(zip((name for name in dict.fromkeys(names_in(DECLARED, text)) if name not in kept), short))
    spaced = " ".join(names.get(token, token) for token in TOKEN.findall(text))
    return re.sub(r"(?<!\w) | (?!\w)", "", spaced)

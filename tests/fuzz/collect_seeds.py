"""collect_seeds.py FOLDER: fills FOLDER with the WGSL of the project's own tests, examples and docs."""

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
PRELUDE = (ROOT / "tests/run/prelude.wgsl").read_text()
# The mutator's phrases call these.
ALWAYS_WANTED = "hide_u hide_i hide_f hide_b"


def without_comments(text: str) -> str:
    return re.sub(r"\n\s*\n", "\n", re.sub(r" *//.*", "", text))


def with_prelude(text: str) -> str:
    """Adds only the declarations that the text needs, since small seeds run faster."""
    unused = re.split(r"\n(?=[@a-z])", without_comments(PRELUDE).strip())
    while True:
        words = set(re.findall(r"\w+", f"{text} {ALWAYS_WANTED}"))
        wanted = [item for item in unused if re.findall(r"(?:fn|>) (\w+)", item)[0] in words]
        if not wanted:
            return text
        unused = [item for item in unused if item not in wanted]
        text = "\n".join([text, *wanted])


def sources() -> Iterator[str]:
    for folder in ("tests", "examples"):
        for path in sorted((ROOT / folder).rglob("*.wgsl")):
            if path.name != "prelude.wgsl":
                yield path.read_text(errors="replace")
    for path in sorted((ROOT / "tests/messages/cases").glob("*.txt")):
        for case in re.split(r"^===.*\n", path.read_text(), flags=re.MULTILINE)[1:]:
            shader = case.split("\n---\n")[0].replace("spec-", "spec_").replace("combine-", "combine_")
            yield re.sub(r"^%%", "//! option", shader, flags=re.MULTILINE)
    for path in sorted((ROOT / "docs").glob("*.md")):
        yield from re.findall(r"```wgsl\n(.*?)```", path.read_text(), re.DOTALL)


def main() -> None:
    for number, text in enumerate(sources()):
        options = re.findall(r"^(?://! option|// options:) (.*)", text, re.MULTILINE)
        seed = f"// options: {' '.join(options)}\n{with_prelude(without_comments(text))}\n"
        (Path(sys.argv[1]) / f"seed{number}.wgsl").write_text(seed)


if __name__ == "__main__":
    main()

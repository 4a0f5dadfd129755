"""collect_seeds.py FOLDER: fills FOLDER with the WGSL of the project's own tests, examples and docs."""

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
PRELUDE = (ROOT / "tests/run/prelude.wgsl").read_text()
# The mutator's phrases call these.
ALWAYS_WANTED = "hide_u hide_i hide_f hide_b"
SCATTERS_ONE_IN = 5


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


def scattered(shader: str) -> str:
    """The same program in WESL, with all but its entry points dealt out to modules that see each other."""
    imports = "import package::{main::*, a::*, b::*};\n"
    files = {"main": imports, "a": imports, "b": imports}
    for number, item in enumerate(re.split(r"(?<=[;}]\n)(?=[@a-z])", shader)):
        stays = re.search(r"@(compute|vertex|fragment)|^(enable|requires|diagnostic)", item)
        files["main" if stays else "ab"[number % 2]] += item
    return files.pop("main") + "".join(f"\n// file: {name}.wesl\n{text}" for name, text in files.items())


def linking_cases() -> Iterator[str]:
    for path in sorted((ROOT / "tests/link/cases").glob("*.txt")):
        for case in re.split(r"^===.*\n", path.read_text(), flags=re.MULTILINE)[1:]:
            head, _, files = case.split("\n---\n")[0].partition("// file: ")
            options = re.sub(r"-D ?|,", " flag=", head[2:].strip()).replace("--constant ", "constant=")
            yield f"// options: wesl {options}\n" + files.partition("\n")[2]


def main() -> None:
    for number, text in enumerate(sources()):
        options = re.findall(r"^(?://! option|// options:) (.*)", text, re.MULTILINE)
        head, shader = f"// options: {' '.join(options)}", with_prelude(without_comments(text)) + "\n"
        (Path(sys.argv[1]) / f"seed{number}.wgsl").write_text(f"{head}\n{shader}")
        if number % SCATTERS_ONE_IN == 0:
            (Path(sys.argv[1]) / f"seed{number}.wesl").write_text(f"{head} wesl\n{scattered(shader)}")
    for number, text in enumerate(linking_cases()):
        (Path(sys.argv[1]) / f"link{number}.wesl").write_text(text)


if __name__ == "__main__":
    main()

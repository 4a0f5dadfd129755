#!/usr/bin/env python3
"""Measures tinge. `make bench BENCH='MODE OPTIONS'` builds what is needed and runs this."""

import argparse
import base64
import csv
import gzip
import json
import lzma
import os
import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chart import draw_ratios
from measure import Command, Rows, best_rows, count_instructions, run_rows, time_process
from renaming import renamed
from workloads import WORKLOADS

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT.parent / "shared/bench"
SHADERS = (PEERS / "shaders").resolve()
RECORD = ROOT / "docs/performance.md"
RECORDED_COUNT = re.compile(r"^\| `(\w+)` \| (\d+) \| \*\*([\d.]+)\*\* \|$", re.MULTILINE)
ALLOWED_RISE = 1.05
MEMORY_PER_BYTE, MEMORY_BASE = 16, 64 * 1024
ALLOWED_GROWTH = 1.5
MOST_ROWS = 40
FORMATS = ("spirv", "hlsl", "msl", "glsl", "wgsl", "minified")
FROM_SPIRV = ("--from", "spirv")
LINKED_SHADER, MOST_OF_NAGAS_TIME = "bevy_pbr/render/pbr#", 0.5
LEAST_READING_RATIO, COUNTED_MODULE_STEP = 3, 10
EDITED_SHADER, MOST_MILLISECONDS = SHADERS / "bevy--pbr_render_pbr_full.wgsl", 20
NAGA_WASM = "naga-wasm@30.1.0"
NO_NAGA = ("These are tinge's times alone. To compare, give --naga a program that times naga, as\n"
           f"{RECORD.relative_to(ROOT)} describes.")


@dataclass
class Options:
    mode: str
    format: str
    build: Path
    shaders: Path
    naga: Path | None
    match: str
    runs: int
    rounds: int
    scales: list[int]
    chart: Path | None
    profile: Path | None
    gate: bool

    def files(self) -> list[Path]:
        files = sorted(file for file in self.shaders.glob("*.wgsl") if self.match in file.name
                       and file.is_file() and size_of(file))
        return files or sys.exit(f"no {self.match and '*' + self.match}*.wgsl in {self.shaders}; "
                                 "name a folder with --shaders")

    def tinge(self, mode: str = "compile") -> Command:
        return [self.build / "tinge-bench", f"--{mode}", "--format", self.format]

    def peer_format(self) -> str:
        return "wgsl" if self.format == "minified" else self.format

    def scratch(self, name: str) -> Path:
        folder = self.build / "bench" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def find_naga(options: Options) -> Command | None:
    program, builder = options.naga, PEERS / "naga/build"
    if not program and builder.exists():
        program = Path(subprocess.check_output([builder], text=True).strip())
    return [program, "--format", options.peer_format()] if program else None


def naga(options: Options) -> Command:
    return find_naga(options) or sys.exit(f"{options.mode} needs --naga: see {RECORD.relative_to(ROOT)}")


def suite(name: str) -> Iterator[dict[str, Any]]:
    path = PEERS.parent / f"suites/{name}.jsonl.xz"
    if not path.exists():
        sys.exit(f"this measurement needs the outside suite {path}")
    with lzma.open(path) as lines:
        yield from map(json.loads, lines)


def compiled_rows(program: Command, files: Sequence[Path], runs: int = 1) -> Rows:
    rows = {file: row for file, row in run_rows(program, runs, files).items() if row.ok}
    return rows or sys.exit("tinge compiles none of the shaders; run it on one to see why")


def size_of(file: Path) -> int:
    return file.stat().st_size


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Rows come worst first, and a long table keeps only those."""
    table = [heading, *rows[:MOST_ROWS]]
    widths = [max(map(len, column)) for column in zip(*table)]
    for name, *figures in table:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
    if len(rows) > MOST_ROWS:
        print(f"... and {len(rows) - MOST_ROWS} better ones")


def compare(options: Options, ours: Command, theirs: Command, peer: str, files: Sequence[Path] = (),
            least_ratio: float = 0) -> bool:
    files = files or options.files()
    tinge, other = best_rows([ours, theirs], files, options.runs, options.rounds)
    ratios = {file: other[file].nanoseconds / tinge[file].nanoseconds
              for file in files if tinge[file].ok and other[file].ok}
    unit = "words" if options.format == "spirv" else "bytes"
    print_table(["shader", "bytes", "tinge us", f"{peer} us", f"tinge {unit}", f"{peer} {unit}", "ratio"],
                [[file.stem, str(size_of(file)), f"{tinge[file].nanoseconds / 1000:.1f}",
                  f"{other[file].nanoseconds / 1000:.1f}", str(tinge[file].amount), str(other[file].amount),
                  f"{ratios[file]:.1f}x"] for file in sorted(ratios, key=ratios.__getitem__)])
    refused = [file.name for file in files if other[file].ok and not tinge[file].ok]
    if refused:
        print(f"tinge refuses {len(refused)} that {peer} compiles: {', '.join(refused[:MOST_ROWS])}")
    if ratios:
        print(f"geometric mean {statistics.geometric_mean(ratios.values()):.2f}x {peer}, "
              f"least {min(ratios.values()):.2f}x, over the {len(ratios)} of {len(files)} that both compile")
    if ratios and options.chart:
        options.chart.write_text(draw_ratios({file.stem: ratio for file, ratio in ratios.items()}), "utf-8")
    return bool(ratios) and not refused and statistics.geometric_mean(ratios.values()) >= least_ratio


def speed(options: Options) -> bool:
    """each shader in one language, beside native naga"""
    if peer := find_naga(options):
        return compare(options, options.tinge(), peer, "naga")
    rows = compiled_rows(options.tinge(), options.files(), options.runs * options.rounds)
    costs = {file: row.nanoseconds / size_of(file) for file, row in rows.items()}
    print_table(["shader", "bytes", "us", "ns/byte"],
                [[file.stem, str(size_of(file)), f"{rows[file].nanoseconds / 1000:.1f}", f"{costs[file]:.1f}"]
                 for file in sorted(costs, key=lambda file: -costs[file])])
    print(f"tinge compiles {len(rows)} of {len(options.files())}. {NO_NAGA}")
    return True


def size_beside_tint(options: Options, rows: Rows) -> str:
    """Tint's sizes of text are recorded, for the benchmark's shaders."""
    if options.shaders != SHADERS:
        return "-"
    table = (PEERS / "peers-text.tsv").read_text("utf-8")
    column = f"tint_{options.peer_format()}_bytes"
    ratios = [rows[file].amount / float(tint[column])
              for tint in csv.DictReader(table.splitlines(), delimiter="\t")
              if (file := SHADERS / tint["shader"]) in rows and tint.get(column)]
    return f"{statistics.geometric_mean(ratios):.2f}x" if ratios else "-"


def language_row(options: Options) -> tuple[list[str], list[Path]]:
    """Its figures, and the shaders that only naga compiles."""
    files, peer = options.files(), find_naga(options)
    tinge, *others = best_rows([options.tinge(), *filter(None, [peer])], files, options.runs, options.rounds)
    compiled = {file: row for file, row in tinge.items() if row.ok}
    theirs = {file: row for rows in others for file, row in rows.items() if row.ok}
    times = [row.nanoseconds for row in compiled.values()]
    ratios = [theirs[file].nanoseconds / row.nanoseconds for file, row in compiled.items() if file in theirs]
    figures = [options.format, str(len(times))]
    figures += [f"{statistics.geometric_mean(times) / 1000:.1f}",
                f"{sum(map(size_of, compiled)) / sum(times) * 1000:.0f}"] if times else ["-"] * 2
    figures += [str(len(ratios)), f"{statistics.geometric_mean(ratios):.1f}x",
                f"{min(ratios):.1f}x"] if ratios else ["-"] * 3
    return [*figures, size_beside_tint(options, compiled)], [file for file in theirs if file not in compiled]


def languages(options: Options) -> bool:
    """each language: tinge's speed, that beside naga, and size beside Tint"""
    compiled_rows(options.tinge("check"), options.files())
    rows = {format: language_row(replace(options, format=format)) for format in FORMATS}
    print_table(["format", f"of {len(options.files())} shaders", "us each", "MB/s", "naga too",
                 "as fast as naga", "least", "of Tint's size"], [figures for figures, _ in rows.values()])
    for format, (_, refused) in rows.items():
        if refused:
            print(f"in {format}, only naga compiles {', '.join(file.name for file in refused[:MOST_ROWS])}")
    if not find_naga(options):
        print(NO_NAGA)
    # naga's text may pass a target's limits, and other shaders may use what only naga takes.
    return options.shaders != SHADERS or not rows["spirv"][1]


def link(options: Options) -> bool:
    """Bevy's pbr.wesl from files in memory, beside naga on each variant's linked text"""
    suites, table, worst = PEERS.parent / "suites", [], 0.0
    peer = naga(options)
    for case in (case for case in suite("bevy") if LINKED_SHADER in case["id"]):
        root, *arguments = (argument.replace("$SUITES", str(suites)) for argument in case["input"])
        ours = [options.build / "tinge-link-bench", *arguments, *case.get("flags", ())]
        linked = options.scratch("link") / "linked.wgsl"
        linked.write_text(case["wgsl"], "utf-8")
        programs = [(ours, Path(root)), ([*ours, "--shared"], Path(root)), (peer, linked)]
        turns = [[run_rows(program, options.runs, [file])[file] for program, file in programs]
                 for _ in range(options.rounds)]
        if not all(row.ok for row in turns[0]):
            sys.exit(f"{case['id']} is refused")
        new, shared, theirs = (min(row.nanoseconds for row in rows) for rows in zip(*turns))
        worst = max(worst, new / theirs)
        table.append([case["id"].rpartition("/")[2], str(size_of(linked)), f"{theirs / 1000:.0f}",
                      f"{new / 1000:.0f}", f"{new / theirs:.0%}", f"{shared / 1000:.0f}",
                      f"{shared / theirs:.0%}"])
    print_table(["variant", "linked bytes", "naga us", "new tree us", "of naga's", "shared tree us",
                 "of naga's"], table)
    return worst <= MOST_OF_NAGAS_TIME


def spirv_modules(options: Options) -> list[Path]:
    folder, files = options.scratch("read"), []
    for case in (case for case in suite("spirv-in") if options.match in case["id"]):
        files.append(folder / f"{case['id'].partition('/')[2].replace('/', '_')}.spv")
        files[-1].write_bytes(base64.b64decode(case["spirv"]))
    return files


def read(options: Options) -> bool:
    """modules by glslang, DXC and Slang to checked WGSL, beside naga"""
    options = replace(options, format="wgsl")
    ours, theirs = ([*program, *FROM_SPIRV] for program in (options.tinge(), naga(options)))
    return compare(options, ours, theirs, "naga", spirv_modules(options), LEAST_READING_RATIO)


def editor(options: Options) -> bool:
    """the language server on a 150 KB shader, or the largest of --shaders, after `make npm`"""
    server = options.build / "npm/dist/bin.js"
    if not server.exists():
        print("To time the language server too, run `make npm` first. It needs Node.js and emscripten, "
              "from its emsdk or from conda-forge.")
        return options.mode == "overview"
    script = ROOT / "bench/editor_bench.mjs"
    shader = EDITED_SHADER if EDITED_SHADER in options.files() else max(options.files(), key=size_of)
    times = json.loads(subprocess.check_output(["node", script, server, shader]))
    print_table([f"language server, {size_of(shader)} bytes", "median ms", "90% within", "first"],
                [[name, *(f"{figure:.1f}" for figure in (statistics.median(row),
                                                         statistics.quantiles(row, n=10)[-1], row[0]))]
                 for name, row in times.items()])
    return all(statistics.median(row) < MOST_MILLISECONDS for name, row in times.items() if "change" in name)


def overview(options: Options) -> bool:
    """languages; without --shaders, then link and editor"""
    holds = languages(options)
    for mode in (link, editor) if options.shaders == SHADERS else ():
        print()
        holds &= mode(options)
    return holds


def minified(options: Options) -> bool:
    """the size of the `real` suite's minified shaders beside Tint's, and gzipped beside plain renaming"""
    ratios: dict[str, list[float]] = {"tinge, of Tint's": [], "plain renaming, of Tint's": [],
                                      "gzipped: tinge, of plain renaming": []}
    for case in suite("real"):
        ours = subprocess.run([options.build / "tinge", "-", "--minify"], input=case["wgsl"].encode(),
                              capture_output=True, check=True).stdout
        plain = renamed(case["wgsl"]).encode()
        row = [len(ours) / case["minified"], len(plain) / case["minified"],
               len(gzip.compress(ours)) / len(gzip.compress(plain))]
        for column, ratio in zip(ratios.values(), row):
            column.append(ratio)
    print_table(["bytes", "geometric mean", "greatest"],
                [[name, f"{statistics.geometric_mean(column):.2f}x", f"{max(column):.2f}x"]
                 for name, column in ratios.items()])
    return True


def npm(options: Options) -> bool:
    """the npm package beside naga-wasm, after `make npm`"""
    peer = options.scratch("npm")
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", peer, NAGA_WASM], check=True)
    script = ROOT / "bench/wasm_bench.mjs"
    return compare(options, ["node", script, "tinge", options.build / "npm"],
                   ["node", script, "naga", peer / "node_modules/naga-wasm"], "naga-wasm")


def playground(options: Options) -> bool:
    """the playground's waits in Chromium, while typing in the largest shader, after `make npm`"""
    command: Command = ["node", ROOT / "packaging/playground/measure.mjs", options.build / "playground",
                        max(options.files(), key=size_of)]
    chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    return subprocess.run(command, env={**os.environ, "CHROMIUM": chromium}).returncode == 0


def hold_instructions(options: Options) -> bool:
    works = {format: (replace(options, format=format).tinge(), options.files()) for format in FORMATS}
    works["read"] = ([*replace(options, format="wgsl").tinge(), *FROM_SPIRV],
                     spirv_modules(options)[::COUNTED_MODULE_STEP])
    record = {name: (int(inputs), float(figure))
              for name, inputs, figure in RECORDED_COUNT.findall(RECORD.read_text("utf-8"))}
    table = []
    for name, (program, candidates) in works.items():
        files = [*compiled_rows(program, candidates)]
        per_byte = sum(count_instructions(program, files, None)) / sum(map(size_of, files))
        inputs, figure = record.get(name) or sys.exit(f"{RECORD} records no count for `{name}`")
        verdict = (f"FAILS: {inputs} inputs are recorded" if inputs != len(files)
                   else "FAILS" if per_byte > figure * ALLOWED_RISE else "holds")
        table.append([name, str(len(files)), f"{per_byte:.1f}", f"{figure:.1f}", verdict])
    print_table(["work", "inputs", "instructions per byte", f"in {RECORD.name}", "at 5% more"], table)
    return all(verdict == "holds" for *_, verdict in table)


def instructions(options: Options) -> bool:
    """instructions per source byte, under callgrind"""
    if not shutil.which("valgrind"):
        sys.exit("valgrind is not on PATH")
    if options.gate:
        return hold_instructions(options)
    files = [*compiled_rows(options.tinge(), options.files())]
    counts = dict(zip(files, count_instructions(options.tinge(), files, options.profile)))
    print_table(["shader", "bytes", "instructions", "per byte"],
                [[file.stem, str(size_of(file)), str(counts[file]), f"{counts[file] / size_of(file):.1f}"]
                 for file in sorted(files, key=lambda file: -counts[file] / size_of(file))])
    per_byte = sum(counts.values()) / sum(map(size_of, files))
    mean = statistics.geometric_mean(counts[file] / size_of(file) for file in files)
    print(f"{per_byte:.1f} instructions per source byte in all; geometric mean {mean:.1f}; "
          f"over the {len(files)} of {len(options.files())} that compile")
    return True


def memory(options: Options) -> bool:
    """peak memory, against 16 bytes a source byte plus 64 KB"""
    rows = run_rows(options.tinge("memory"), 1, options.files())
    shares = {file: row.amount / (MEMORY_PER_BYTE * size_of(file) + MEMORY_BASE)
              for file, row in rows.items() if row.ok}
    print_table(["shader", "bytes", "peak", "per byte", "of the budget"],
                [[file.stem, str(size_of(file)), str(rows[file].amount),
                  f"{rows[file].amount / size_of(file):.1f}", f"{shares[file]:.0%}"]
                 for file in sorted(shares, key=lambda file: -shares[file])])
    over = sum(share >= 1 for share in shares.values())
    print(f"{over} of {len(shares)} are over the budget; {len(rows) - len(shares)} do not compile")
    return bool(shares) and not over


def steps(options: Options) -> bool:
    """check only, a refused program, writing from a module, reflection, and two threads"""
    files = [*compiled_rows(options.tinge(), options.files())]
    broken = [options.scratch("refused") / file.name for file in files]
    for file, copy in zip(files, broken):
        copy.write_bytes(file.read_bytes() + b"\nfn broken() -> f32 { return undeclared_name; }\n")
    modes = ["compile", "check", "write", "reflect", "one-thread", "two-threads"]
    rows = dict(zip(modes, best_rows([*map(options.tinge, modes)], files, options.runs, options.rounds)))
    refusers = {"refused": options.tinge()}
    if peer := find_naga(options):
        refusers["refused, by naga"] = peer
    rows |= zip(refusers, best_rows([*refusers.values()], broken, options.runs, options.rounds))
    times = {name: [row.nanoseconds for row in own.values()] for name, own in rows.items()}
    means = {name: statistics.geometric_mean(values) for name, values in times.items()}
    speedup = means.pop("one-thread") / means.pop("two-threads")
    print_table(["step", "us (geometric mean)", "of a compile"],
                [[name, f"{mean / 1000:.1f}", f"{mean / means['compile']:.0%}"]
                 for name, mean in means.items()])
    print(f"two threads write from one module {speedup:.2f}x as fast as one")
    return not any(row.ok for row in rows["refused"].values())


def command(options: Options) -> bool:
    """the whole process: one 3 KB shader beside /bin/true, then hundreds of files"""
    return time_command(options, [options.build / "tinge"], ["/bin/true"], 40 * options.runs)


def npx(options: Options) -> bool:
    """the same for the npm package's command, beside an idle Node, after `make npm`"""
    node = shutil.which("node") or sys.exit("node is not on PATH")
    tinge = options.build / "npm/dist/bin.js"
    return time_command(options, [node, tinge], [node, "/dev/null"], 2 * options.runs)


def time_command(options: Options, tinge: Command, idle: list[str], turn_count: int) -> bool:
    compiled, folder = compiled_rows(options.tinge(), options.files(), 3), options.scratch("command")
    small = min(compiled, key=lambda file: abs(size_of(file) - 3072))
    commands: dict[str, Command] = {
        idle[0]: idle,
        "tinge, to /dev/null": [*tinge, small, "-f", "spirv", "-o", "/dev/null"],
        "tinge, replacing a file": [*tinge, small, "-o", folder / "small.spv"],
    }
    turns = [[*map(time_process, commands.values())] for _ in range(turn_count)]
    medians = [statistics.median(times) for times in zip(*turns)]
    print_table([f"{small.stem}, {size_of(small)} bytes", "median us", "ratio"],
                [[name, f"{median / 1000:.0f}", f"{median / medians[0]:.2f}x"]
                 for name, median in zip(commands, medians)])

    originals = [*compiled] * (480 // len(compiled) or 1)
    copies = [folder / f"{index}.wgsl" for index in range(len(originals))]
    for original, copy in zip(originals, copies):
        copy.write_bytes(original.read_bytes())
    whole = min(time_process([*tinge, *copies, "--output-dir", folder]) for _ in range(options.rounds))
    print(f"{len(copies)} files, {sum(map(size_of, copies)) / 1e6:.1f} MB, in one run: {whole / 1e6:.0f} ms; "
          f"the library alone takes {sum(compiled[file].nanoseconds for file in originals) / 1e6:.0f} ms")
    return True


def scaling(options: Options) -> bool:
    """generated workloads at several sizes: time and memory per byte, and naga at the first size"""
    table, is_linear, program = [], True, find_naga(options)
    for name, generate in WORKLOADS.items():
        if options.match not in name:
            continue
        files = [options.scratch("workloads") / f"{name}_{scale}x.wgsl" for scale in options.scales]
        for file, scale in zip(files, options.scales):
            file.write_text(generate(scale))
        times, peaks = best_rows([options.tinge(), options.tinge("memory")], files, 2, options.rounds)
        peer = run_rows(program, 2, files[:1])[files[0]] if program else None
        costs = [(times[file].nanoseconds / size_of(file), peaks[file].amount / size_of(file))
                 for file in files]
        for file, (time, peak) in zip(files, costs):
            growths = time / costs[0][0], peak / costs[0][1]
            is_linear &= times[file].ok and max(growths) <= ALLOWED_GROWTH
            ratio = f"{peer.nanoseconds / times[file].nanoseconds:.1f}x" if peer and peer.ok else "-"
            table.append([file.stem + ("" if times[file].ok else " (REFUSED)"), str(size_of(file)),
                          f"{time:.1f}", f"{growths[0]:.2f}x", f"{peak:.1f}", f"{growths[1]:.2f}x",
                          ratio if file == files[0] else ""])
    print_table(["workload", "bytes", "ns/byte", "growth", "memory/byte", "growth", "naga"], table)
    print(f"the shaders are in {options.scratch('workloads')}")
    return is_linear


MODES: dict[str, Callable[[Options], bool]] = {
    mode.__name__: mode
    for mode in (overview, languages, link, read, speed, instructions, memory, steps, command, minified,
                 scaling, npm, npx, playground, editor)}
FORMATLESS_MODES = ("overview", "link", "command", "npm", "npx")


def parse_options() -> Options:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="modes:\n" + "".join(f"  {name:14}{mode.__doc__}\n" for name, mode in MODES.items()))
    add = parser.add_argument
    add("mode", choices=MODES, nargs="?", default="overview", metavar="MODE", help="default: overview")
    add("--format", choices=FORMATS, default="spirv", help="the language of the other modes")
    add("--build", type=Path, default=ROOT / "build", metavar="DIR")
    add("--shaders", type=lambda path: Path(path).resolve(), default=SHADERS, metavar="DIR",
        help="a folder of .wgsl files")
    add("--naga", type=lambda path: Path(path).resolve(), metavar="PROGRAM",
        help="times naga, with the arguments and rows of tinge-bench")
    add("--match", default="", metavar="TEXT", help="only shaders or workloads whose name holds this")
    add("--runs", type=int, default=10, help="compiles of a shader in a round; the best counts")
    add("--rounds", type=int, default=3, help="turns that each program takes")
    add("--scales", type=int, nargs="+", default=[1, 10, 100], metavar="N", help="for scaling")
    add("--chart", type=Path, metavar="SVG", help="for speed: draw the ratios")
    add("--profile", type=Path, metavar="FILE", help="for instructions: keep the callgrind profile")
    add("--gate", action="store_true",
        help=f"for instructions: count each language and the reader, and fail at 5%% over {RECORD.name}")
    options = Options(**vars(parser.parse_args()))
    if options.format != "spirv" and (options.gate or options.mode in FORMATLESS_MODES):
        parser.error(f"--gate, {', '.join(FORMATLESS_MODES)} take no --format")
    if options.gate and (options.shaders != SHADERS or options.match):
        parser.error("--gate counts only the benchmark's own shaders")
    if options.naga and not os.access(options.naga, os.X_OK):
        parser.error(f"{options.naga} is not a program")
    return options


if __name__ == "__main__":
    chosen = parse_options()
    sys.exit(0 if MODES[chosen.mode](chosen) else 1)

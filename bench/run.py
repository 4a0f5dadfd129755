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
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chart import draw_ratios
from measure import Command, best_rows, count_instructions, run_rows, time_process
from renaming import renamed
from workloads import WORKLOADS

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT.parent / "shared/bench"
RECORD = ROOT / "docs/performance.md"
RECORDED_FIGURE = re.compile(r"Instructions per source byte: \*\*([\d.]+)\*\*")
ALLOWED_RISE = 1.05
MEMORY_PER_BYTE, MEMORY_BASE = 16, 64 * 1024
ALLOWED_GROWTH = 1.5
MOST_ROWS = 40
FORMATS = ("spirv", "hlsl", "msl", "glsl", "wgsl", "minified")
LINKED_SHADER, MOST_OF_NAGAS_TIME = "bevy_pbr/render/pbr#", 0.5
LEAST_READING_RATIO = 3
EDITED_SHADER, MOST_MILLISECONDS = PEERS / "shaders/bevy--pbr_render_pbr_full.wgsl", 20
NAGA_WASM = "naga-wasm@30.1.0"


@dataclass
class Options:
    mode: str
    format: str
    build: Path
    shaders: Path
    match: str
    runs: int
    rounds: int
    scales: list[int]
    chart: Path | None
    profile: Path | None
    gate: bool

    def files(self) -> list[Path]:
        files = sorted(file for file in self.shaders.glob("*.wgsl") if self.match in file.name)
        return files or sys.exit(f"no shaders in {self.shaders}; name a folder with --shaders")

    def tinge(self, mode: str = "compile") -> Command:
        return [self.build / "tinge-bench", f"--{mode}", "--format", self.format]

    def peer_format(self) -> str:
        return "wgsl" if self.format == "minified" else self.format

    def scratch(self, name: str) -> Path:
        folder = self.build / "bench" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def naga(options: Options) -> Command:
    if not (PEERS / "naga/build").exists():
        sys.exit(f"the comparison with naga needs {PEERS}")
    program = subprocess.check_output([PEERS / "naga/build"], text=True).strip()
    return [program, "--format", options.peer_format()]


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
    return compare(options, options.tinge(), naga(options), "naga")


def recorded_figures() -> dict[Path, dict[str, float]]:
    """The peers' instructions and sizes for each of the benchmark's shaders, by column."""
    figures: dict[Path, dict[str, float]] = {}
    for name in ("peers.tsv", "peers-text.tsv"):
        for row in csv.DictReader((PEERS / name).read_text("utf-8").splitlines(), delimiter="\t"):
            file = PEERS / "shaders" / row.pop("shader")
            figures.setdefault(file, {}).update({column: float(cell) for column, cell in row.items() if cell})
    return figures


def mean_ratio(ours: dict[Path, int], column: str, power: int) -> str:
    """Ours over a peer's recorded figures; with a `power` of -1, theirs over ours."""
    ratios = [(ours[file] / figures[column]) ** power
              for file, figures in recorded_figures().items() if file in ours and column in figures]
    return f"{statistics.geometric_mean(ratios):.2f}x" if ratios else "-"


def language_row(options: Options) -> tuple[list[str], list[Path]]:
    """Its figures, and the shaders that only naga compiles."""
    files = options.files()
    tinge, other = best_rows([options.tinge(), naga(options)], files, options.runs, options.rounds)
    compiled = [file for file in files if tinge[file].ok]
    ratios = [other[file].nanoseconds / tinge[file].nanoseconds for file in compiled if other[file].ok]
    if not ratios:
        sys.exit(f"there is no shader that both compile to {options.format}")
    counted = [file for file in compiled if file.parent == PEERS / "shaders" and shutil.which("valgrind")]
    counts = dict(zip(counted, count_instructions(options.tinge(), counted, None) if counted else ()))
    infix, unit = ("", "words") if options.format == "spirv" else (f"{options.peer_format()}_", "bytes")
    return ([options.format, str(len(ratios)), f"{statistics.geometric_mean(ratios):.1f}x",
             f"{min(ratios):.1f}x", mean_ratio(counts, f"naga_{infix}instructions", -1),
             mean_ratio({file: tinge[file].amount for file in compiled}, f"tint_{infix}{unit}", 1)],
            [file for file in files if other[file].ok and not tinge[file].ok])


def languages(options: Options) -> bool:
    """each language: speed and, with valgrind, instructions beside naga; size beside Tint"""
    rows = {format: language_row(replace(options, format=format)) for format in FORMATS}
    print_table(["format", "shaders", "as fast as naga", "least", "naga's instructions", "of Tint's size"],
                [figures for figures, _ in rows.values()])
    for format, (_, refused) in rows.items():
        if refused:
            print(f"in {format}, only naga compiles {', '.join(file.name for file in refused[:MOST_ROWS])}")
    return not rows["spirv"][1]  # naga's text may pass a target's limits


def link(options: Options) -> bool:
    """Bevy's pbr.wesl from files in memory, beside naga on each variant's linked text"""
    suites, table, worst = PEERS.parent / "suites", [], 0.0
    peer = naga(options)
    with lzma.open(suites / "bevy.jsonl.xz") as lines:
        cases = [case for case in map(json.loads, lines) if LINKED_SHADER in case["id"]]
    for case in cases:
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


def read(options: Options) -> bool:
    """modules by glslang, DXC and Slang to checked WGSL, beside naga"""
    options, files = replace(options, format="wgsl"), []
    with lzma.open(PEERS.parent / "suites/spirv-in.jsonl.xz") as lines:
        for case in (case for case in map(json.loads, lines) if options.match in case["id"]):
            files.append(options.scratch("read") / f"{case['id'].partition('/')[2].replace('/', '_')}.spv")
            files[-1].write_bytes(base64.b64decode(case["spirv"]))
    ours, theirs = ([*program, "--from", "spirv"] for program in (options.tinge(), naga(options)))
    return compare(options, ours, theirs, "naga", files, LEAST_READING_RATIO)


def editor(options: Options) -> bool:
    """the language server on a 150 KB shader, through the protocol, after `make npm`"""
    server = options.build / "npm/dist/bin.js"
    if not server.exists():
        print("To time the language server too, run `make npm` first. It needs Node.js and emscripten, "
              "from its emsdk or from conda-forge.")
        return options.mode == "overview"
    script = ROOT / "bench/editor_bench.mjs"
    times = json.loads(subprocess.check_output(["node", script, server, EDITED_SHADER]))
    print_table([f"language server, {size_of(EDITED_SHADER)} bytes", "median ms", "90% within", "first"],
                [[name, *(f"{figure:.1f}" for figure in (statistics.median(row),
                                                         statistics.quantiles(row, n=10)[-1], row[0]))]
                 for name, row in times.items()])
    return all(statistics.median(row) < MOST_MILLISECONDS for name, row in times.items() if "change" in name)


def overview(options: Options) -> bool:
    """languages, then link, then editor"""
    holds = languages(options)
    for mode in link, editor:
        print()
        holds &= mode(options)
    return holds


def minified(options: Options) -> bool:
    """the size of the `real` suite's minified shaders beside Tint's, and gzipped beside plain renaming"""
    ratios: dict[str, list[float]] = {"tinge, of Tint's": [], "plain renaming, of Tint's": [],
                                      "gzipped: tinge, of plain renaming": []}
    for case in map(json.loads, lzma.open(PEERS.parent / "suites/real.jsonl.xz")):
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


def instructions(options: Options) -> bool:
    """instructions per source byte, under callgrind"""
    files = options.files()
    counts = dict(zip(files, count_instructions(options.tinge(), files, options.profile)))
    print_table(["shader", "bytes", "instructions", "per byte"],
                [[file.stem, str(size_of(file)), str(counts[file]), f"{counts[file] / size_of(file):.1f}"]
                 for file in sorted(files, key=lambda file: -counts[file] / size_of(file))])
    per_byte = sum(counts.values()) / sum(map(size_of, files))
    mean = statistics.geometric_mean(counts[file] / size_of(file) for file in files)
    print(f"{per_byte:.1f} instructions per source byte in all; geometric mean {mean:.1f}")
    if not options.gate:
        return True
    recorded = RECORDED_FIGURE.search(RECORD.read_text("utf-8")) or sys.exit(f"{RECORD} records no figure")
    limit = float(recorded[1]) * ALLOWED_RISE
    print(f"{RECORD.name} records {recorded[1]}, so the limit is {limit:.1f}")
    return per_byte <= limit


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
    files = options.files()
    broken = [options.scratch("refused") / file.name for file in files]
    for file, copy in zip(files, broken):
        copy.write_bytes(file.read_bytes() + b"\nfn broken() -> f32 { return undeclared_name; }\n")
    modes = ["compile", "check", "write", "reflect", "one-thread", "two-threads"]
    rows = dict(zip(modes, best_rows([*map(options.tinge, modes)], files, options.runs, options.rounds)))
    refused, refused_by_naga = best_rows([options.tinge(), naga(options)], broken, options.runs,
                                         options.rounds)
    usable = [(file, copy) for file, copy in zip(files, broken) if rows["compile"][file].ok]
    times = {mode: [rows[mode][file].nanoseconds for file, _ in usable] for mode in modes}
    times["refused"] = [refused[copy].nanoseconds for _, copy in usable]
    times["refused, by naga"] = [refused_by_naga[copy].nanoseconds for _, copy in usable]
    means = {name: statistics.geometric_mean(values) for name, values in times.items()}
    speedup = means.pop("one-thread") / means.pop("two-threads")
    print_table(["step", "us (geometric mean)", "of a compile"],
                [[name, f"{mean / 1000:.1f}", f"{mean / means['compile']:.0%}"]
                 for name, mean in means.items()])
    print(f"two threads write from one module {speedup:.2f}x as fast as one")
    return not any(row.ok for row in refused.values())


def command(options: Options) -> bool:
    """the whole process: one 3 KB shader beside /bin/true, then hundreds of files"""
    return time_command(options, [options.build / "tinge"], ["/bin/true"], 40 * options.runs)


def npx(options: Options) -> bool:
    """the same for the npm package's command, beside an idle Node, after `make npm`"""
    node = shutil.which("node") or sys.exit("node is not on PATH")
    tinge = options.build / "npm/dist/bin.js"
    return time_command(options, [node, tinge], [node, "/dev/null"], 2 * options.runs)


def time_command(options: Options, tinge: Command, idle: list[str], turn_count: int) -> bool:
    files, folder = options.files(), options.scratch("command")
    small = min(files, key=lambda file: abs(size_of(file) - 3072))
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

    compiled = {file: row for file, row in run_rows(options.tinge(), 3, files).items() if row.ok}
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
    table, is_linear = [], True
    for name, generate in WORKLOADS.items():
        if options.match not in name:
            continue
        files = [options.scratch("workloads") / f"{name}_{scale}x.wgsl" for scale in options.scales]
        for file, scale in zip(files, options.scales):
            file.write_text(generate(scale))
        times, peaks = best_rows([options.tinge(), options.tinge("memory")], files, 2, options.rounds)
        peer = run_rows(naga(options), 2, files[:1])[files[0]]
        costs = [(times[file].nanoseconds / size_of(file), peaks[file].amount / size_of(file))
                 for file in files]
        for file, (time, peak) in zip(files, costs):
            growths = time / costs[0][0], peak / costs[0][1]
            is_linear &= times[file].ok and max(growths) <= ALLOWED_GROWTH
            ratio = f"{peer.nanoseconds / times[file].nanoseconds:.1f}x" if peer.ok else "refused"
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


def parse_options() -> Options:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="modes:\n" + "".join(f"  {name:14}{mode.__doc__}\n" for name, mode in MODES.items()))
    add = parser.add_argument
    add("mode", choices=MODES, nargs="?", default="overview", metavar="MODE", help="default: overview")
    add("--format", choices=FORMATS, default="spirv", help="the language of the other modes")
    add("--build", type=Path, default=ROOT / "build", metavar="DIR")
    add("--shaders", type=Path, default=PEERS / "shaders", metavar="DIR", help="a folder of .wgsl files")
    add("--match", default="", metavar="TEXT", help="only shaders or workloads whose name holds this")
    add("--runs", type=int, default=10, help="compiles of a shader in a round; the best counts")
    add("--rounds", type=int, default=3, help="turns that each program takes")
    add("--scales", type=int, nargs="+", default=[1, 10, 100], metavar="N", help="for scaling")
    add("--chart", type=Path, metavar="SVG", help="for speed: draw the ratios")
    add("--profile", type=Path, metavar="FILE", help="for instructions: keep the callgrind profile")
    add("--gate", action="store_true", help=f"for instructions: fail at 5%% over the figure in {RECORD.name}")
    options = Options(**vars(parser.parse_args()))
    only_spirv = options.gate or options.mode in ("command", "npm", "npx", "link", "overview")
    if options.format != "spirv" and only_spirv:
        parser.error("--gate, overview, link, command, npm and npx measure only SPIR-V")
    return options


if __name__ == "__main__":
    chosen = parse_options()
    sys.exit(0 if MODES[chosen.mode](chosen) else 1)

"""Spellings, formats and exit statuses."""

import json
import re
import struct
import subprocess
import unittest
from pathlib import Path

from harness import IS_WINDOWS, NULL_DEVICE, SPIRV_MAGIC, VALID, CommandTest

ROOT = Path(__file__).resolve().parents[2]


class Arguments(CommandTest):
    def test_all_spellings_give_the_same_module(self) -> None:
        wanted = self.binary("a.wgsl")
        for line in ("a.wgsl -o out -f spirv -ep main",
                     "-o=out -f=spirv -ep=main a.wgsl",
                     "--output-name out --format spirv --ep main -- a.wgsl",
                     "--output-name=out a.wgsl --format=spirv --entry-point=main"):
            with self.subTest(line):
                self.write("out", "")
                self.assertEqual(self.tinge(*line.split()).stdout, b"")
                self.assertEqual(self.read("out"), wanted)
        self.assertEqual(self.binary("-", "-o", "-", input=VALID.encode()), wanted)

    def test_a_switch_takes_true_or_false_and_the_last_counts(self) -> None:
        plain, stripped = self.binary("a.wgsl"), self.binary("a.wgsl", "--rename-all")
        self.assertNotEqual(plain, stripped)
        self.assertEqual(self.binary("a.wgsl", "--rename-all=false", "--rename-all=true"), stripped)
        self.assertEqual(self.binary("--rename-all", "a.wgsl", "--rename-all=false", "-g=false",
                                     "--parse-only=false", "--dump-inspector-bindings=false"), plain)

    def test_a_wrong_command_line_is_explained(self) -> None:
        for line, reason in {
            "": "no input file",
            "a.wgsl --frobnicate": "unknown option '--frobnicate'",
            "a.wgsl -x -y": "unknown option '-x'",
            "a.wgsl -o": "-o needs a value",
            "a.wgsl --validate=yes": "--validate takes true|false, not 'yes'",
            "a.wgsl -f dxil": "|hlsl|hlsl-fxc|msl|glsl|wgsl|c|c-types|ts-types, not 'dxil'",
            "a.wgsl --target-env vulkan9": "|gl4.3|webgl2|webgpu, not 'vulkan9'",
            "a.wgsl --spirv-version 1": "takes 1.0|1.3|1.4|1.5|1.6, not '1'",
            "a.wgsl --color=blue": "--color takes auto|always|never|dark|light|off, not 'blue'",
            "a.wgsl --driver amd": "--driver takes qualcomm|amd-mesa, not 'amd'",
            "a.wgsl --overrides a": "--overrides takes KEY=NUMBER, not 'a'",
            "a.wgsl --overrides a=": "not 'a='",
            "a.wgsl --overrides =1": "not '=1'",
            "a.wgsl --overrides a=1,5": "not '5'",
            "a.wgsl --overrides a=1x": "not 'a=1x'",
            "a.wgsl --remap 0:1=2": "--remap takes GROUP:BINDING=GROUP:BINDING, not '0:1=2'",
            "a.wgsl --remap 0:1=-2:3": "not '0:1=-2:3'",
            "a.wgsl --remap 0:1=2:4294967296": "not '0:1=2:4294967296'",
            "a.wgsl -f c --c-name a;b": "--c-name takes a C identifier",
            "a.wgsl bad.wgsl": "several inputs need --output-dir",
            "a.wgsl bad.wgsl --output-dir out --c-name a": "--c-name takes one input",
            "a.wgsl --output-dir out -o a.spv": "--output-dir names the files itself",
            "a.wgsl --output-dir=": "--output-dir needs a folder",
            "a.wgsl --reflect -o -": "two results would be written to '-'",
        }.items():
            with self.subTest(line):
                self.assertRegex(self.complaint(*line.split(), status=2),
                                 f"^tinge: error: .*{re.escape(reason)}.*\n$")
        self.assertEqual(self.names(), ["a.wgsl", "bad.wgsl"])

    def test_version_is_the_headers(self) -> None:
        version = re.findall(r'TINGE_VERSION "(.*)"', (ROOT / "include/tinge.h").read_text())[0]
        self.assertRegex(self.tinge("--version").stdout.decode(),
                         rf"^tinge {version} \(output version \d+\)\n$")

    def test_help_and_manuals_list_the_same_options(self) -> None:
        def options_in(text: str) -> set[str]:
            return set(re.findall(r"--[a-z][a-z0-9-]+", text.replace("\\-", "-")))

        offered = options_in(self.tinge("--help").stdout.decode())
        self.assertIn("--overrides", offered)
        for manual in ("packaging/tinge.1", "docs/command.md"):
            self.assertEqual(options_in((ROOT / manual).read_text("utf-8")), offered, manual)

    def test_parse_only_needs_no_entry_point_and_writes_nothing(self) -> None:
        self.write("empty.wgsl", "")
        done = self.tinge("empty.wgsl", "a.wgsl", "--parse-only")
        self.assertEqual(done.stdout + done.stderr, b"")
        self.tinge("bad.wgsl", "--parse-only", status=1)
        self.assertIn("entry point", self.complaint("empty.wgsl", status=1))


class Formats(CommandTest):
    def test_the_ending_chooses_unless_the_flag_does(self) -> None:
        for line, start in {"-o a.spv": SPIRV_MAGIC, "-o a.spvasm": b"; SPIR-V", "-o a.h": b"/* SPIR-V",
                            "-f spirv -o a.txt": SPIRV_MAGIC, "-f spvasm -o a.spv": b"; SPIR-V"}.items():
            with self.subTest(line):
                self.tinge("a.wgsl", *line.split())
                self.assertEqual(self.read(line.split()[-1])[:len(start)], start)

    def test_any_other_ending_asks_for_the_format(self) -> None:
        self.write("old", "kept")
        for name in ("a.spirv", "a.json", "a.spv.tmp", "new", "old", "out.spv/a",
                     *([] if IS_WINDOWS else ["a.SPV"])):
            with self.subTest(name):
                self.assertRegex(self.complaint("a.wgsl", "-o", name, status=2), f"'{name}' .* add --format")
        self.tinge("a.wgsl", "--parse-only", "-o", "a.spirv")
        self.assertEqual((self.names(), self.read("old")), (["a.wgsl", "bad.wgsl", "old"], b"kept"))

    def test_streams_need_no_format(self) -> None:
        wanted = self.tinge("a.wgsl").stdout
        for name in ["-"] if IS_WINDOWS else ["-", "/dev/stdout"]:
            self.assertEqual(self.tinge("a.wgsl", "-o", name).stdout, wanted)
            with open(self.folder / "redirected", "wb") as file:
                self.tinge("a.wgsl", "-o", name, stdout=file)
            self.assertEqual(self.read("redirected"), wanted)
        self.assertEqual(self.tinge("a.wgsl", "-o", NULL_DEVICE).stdout, b"")

    def test_assembly_is_the_default_and_has_friendly_names(self) -> None:
        self.assertIn(b"OpDecorate %numbers Binding 1", self.tinge("a.wgsl").stdout)

    def test_a_header_holds_the_words_whatever_the_file_is_called(self) -> None:
        name = "2d 'é' &;#error.wgsl" if IS_WINDOWS else '2d "é" *\n#error.wgsl'
        self.write(name, VALID)
        self.tinge(name, "-o", "odd.h")
        self.tinge("a.wgsl", "-o", "named.h", "--c-name", "kernel")
        self.write("show.c", '#include "odd.h"\n#include "odd.h"\n#include "named.h"\n#include <stdio.h>\n'
                             "#define SHOW(words) fwrite(words, sizeof words, 1, stdout)\n"
                             "int main(void) { SHOW(shader_2d_________error_spv); SHOW(kernel); }\n")
        subprocess.run(["cc", "-std=c99", "-pedantic", "-Werror", "show.c"], cwd=self.folder, check=True)
        self.assertEqual(subprocess.check_output([self.folder / "a.out"]), 2 * self.binary("a.wgsl"))

    def test_missing_tools_are_named(self) -> None:
        for flags, tool in ((["-f", "spvasm"], "spirv-dis"), (["--validate", "-o", "a.spv"], "spirv-val")):
            complaint = self.complaint("a.wgsl", *flags, status=2, env={"PATH": str(self.folder)})
            self.assertIn(f"cannot run {tool}", complaint)
            self.assertIn("spirv-tools", complaint)
        self.assertNotIn("a.spv", self.names())

    def test_a_module_that_the_validator_rejects_is_not_written(self) -> None:
        self.write("spirv-val", '#!/bin/sh\n/bin/cat >given\necho "dislikes $2" >&2\nexit 1\n')
        (self.folder / "spirv-val").chmod(0o755)
        complaint = self.complaint("a.wgsl", "--validate", "--spirv-version=1.4", "-o", "a.spv", status=1,
                                   env={"PATH": str(self.folder)})
        self.assertRegex(complaint, "^a.wgsl: error: spirv-val rejects.*\nnote: dislikes vulkan1.1spv1.4\n$")
        self.assertEqual(self.read("given")[:8], SPIRV_MAGIC + struct.pack("<I", 0x10400))
        self.assertNotIn("a.spv", self.names())


class SeveralInputs(CommandTest):
    def test_each_gets_its_files_and_a_refusal_stops_only_itself(self) -> None:
        self.write("b.frag.wgsl", VALID.replace("main", "other"))
        complaint = self.complaint("a.wgsl", "bad.wgsl", "b.frag.wgsl", "--output-dir=out", "--reflect",
                                   status=1)
        self.assertRegex(complaint, "^bad.wgsl:1:11 error: ")
        self.assertEqual(self.names("out"), ["a.json", "a.spv", "b.frag.json", "b.frag.spv"])
        self.assertEqual(self.read("out/b.frag.spv"), self.binary("b.frag.wgsl"))
        self.assertEqual(json.loads(self.read("out/b.frag.json"))["entry_points"][0]["name"], "other")

    def test_an_io_error_outranks_a_refusal(self) -> None:
        self.tinge("absent.wgsl", "bad.wgsl", "a.wgsl", "--output-dir", "out", "-f", "c", status=2)
        self.assertEqual(self.names("out"), ["a.h"])

    def test_two_inputs_may_not_share_an_output(self) -> None:
        self.write("a.txt", VALID)
        self.assertIn("two results would be written to 'out/a.spv'",
                      self.complaint("a.wgsl", "bad.wgsl", "a.txt", "--output-dir", "out", status=2))
        self.assertNotIn("out", self.names())


if __name__ == "__main__":
    unittest.main()

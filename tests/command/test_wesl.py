"""What the command adds to linking: packages on disk, depfiles, line markers and debug information."""

import json
import os
import re
import shutil
import subprocess
import time
import unittest

from harness import COMMAND, IS_WINDOWS, CommandTest

MAIN = """import lib::util::bump;
@compute @workgroup_size(1) fn main() {
    bump();
}
"""
UTIL = """@group(0) @binding(0) var<storage, read_write> total: u32;

fn bump() {
    total += 1;
}
"""
LINK = ("main.wesl", "--package", "lib=lib")


class TreeTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "lib").mkdir()
        self.write("main.wesl", MAIN)
        self.write("lib/util.wesl", UTIL)


class Packages(TreeTest):
    def test_an_input_is_in_its_package_however_either_is_spelt(self) -> None:
        (self.folder / "lib/deep").mkdir()
        (self.folder / "link").symlink_to("lib")
        self.write("lib/deep/b.wesl", "fn f() { package::util::bump(); }")
        for source, folder in (("lib/deep/b.wesl", f"{self.folder}/lib/"), ("link/deep/b.wesl", "lib"),
                               (f"{self.folder}/lib/deep/b.wesl", "./link"),
                               ("lib/deep/b.wesl", "lib/deep/..")):
            with self.subTest(source, folder=folder):
                self.tinge(source, "--package", f"p={folder}", "--parse-only")
        self.assertIn("tried 'lib/deep/util.wesl'",
                      self.complaint("lib/deep/b.wesl", "--parse-only", status=1))

    def test_standard_input_lies_in_the_current_folder(self) -> None:
        source = b"fn f() { package::lib::util::bump(); }"
        self.tinge("-", "--wesl", "--parse-only", input=source)
        self.assertIn("--wesl", self.complaint("-", "--parse-only", input=source, status=1))

    def test_an_import_that_cannot_be_read(self) -> None:
        (self.folder / "lib/util.wesl").unlink()
        os.mkfifo(self.folder / "lib/util.wesl")
        self.assertIn("main.wesl:1:19 error: cannot read 'lib/util.wesl': it is not a regular file",
                      self.complaint(*LINK, status=2))

    def test_an_import_is_not_overwritten(self) -> None:
        (self.folder / "lib/util.wesl").rename(self.folder / "lib/util.wgsl")
        self.write("util.wesl", MAIN)
        for output in (("-o", "./lib/util.wgsl"), ("-o", "a.spv", "--depfile", "lib/util.wgsl"),
                       ("util.wesl", "-f", "wgsl", "--output-dir", "lib")):
            self.assertIn("it is also an output", self.complaint(*LINK, *output, status=2))
        self.assertEqual(self.read("lib/util.wgsl").decode(), UTIL)

    def test_a_wrong_command_line_is_explained(self) -> None:
        for line, part in (("-D A=1", "a value needs --constant"), ("-D 1a", "takes a name"),
                           ("-D ,", "takes a name"), ("-D", "needs a value"),
                           ("--constant A", "NAME=VALUE"), ("--constant A=", "NAME=VALUE"),
                           ("--package my-lib=x", "NAME=DIR"), ("--package super=x", "keyword"),
                           ("--package lib=other", "two folders"), ("--depfile d", "needs an output file"),
                           ("--depfile d --parse-only", "needs an output file"),
                           ("-o a.spv --depfile a.spv", "two results"),
                           ("-o a.spv --depfile main.wesl", "also an input")):
            with self.subTest(line):
                self.assertIn(part, self.complaint(*LINK, *line.split(), status=2))


class Depfiles(TreeTest):
    def test_a_rule_names_each_output_and_what_it_was_made_from(self) -> None:
        self.tinge(*LINK, "a.wgsl", "--output-dir", "out", "--reflect", "--depfile", "all.d")
        self.assertEqual(self.read("all.d").decode(), "out/main.spv out/main.json: main.wesl \\\n"
                         "  lib/util.wesl\nlib/util.wesl:\nout/a.spv out/a.json: a.wgsl\n")
        for output in ("b.spv", "b.wgsl", "b.metal"):
            self.tinge(*LINK, "-o", output, "--depfile", "b.d")
            self.assertEqual(self.read("b.d").decode(),
                             f"{output}: main.wesl \\\n  lib/util.wesl\nlib/util.wesl:\n")

    def test_none_is_written_after_a_failure(self) -> None:
        self.tinge("main.wesl", "-o", "b.spv", "--depfile", "b.d", status=1)
        self.assertIn("cannot write" if IS_WINDOWS else "line break",
                      self.complaint(*LINK, "-o", "b\n.spv", "--depfile", "b.d", status=2))
        self.assertNotIn("b.d", self.names())

    def test_a_path_is_never_read_as_a_command_or_an_assignment(self) -> None:
        for name in ("b;c",) if IS_WINDOWS else ("b;c", "b|c", "b\tc", "b\\#c", "b\\:c", "b\\"):
            self.assertIn("a rule cannot name",
                          self.complaint(*LINK, "-f", "spirv", "-o", name, "--depfile", "b.d", status=2))
        self.assertNotIn("b.d", self.names())
        for name in ("CC=lib", "100%"):
            shutil.copytree(self.folder / "lib", self.folder / name)
            self.tinge("main.wesl", "--package", f"lib={name}", "-o", "b.spv", "--depfile", "b.d")
            self.assertEqual(self.read("b.d").decode(), f"b.spv: main.wesl \\\n  {name}/util.wesl\n")

    def follow_changes(self, tool: str, script_name: str, script: str) -> None:
        folder = self.folder / "odd #$ lib"
        (self.folder / "lib").rename(folder)
        self.write("compile", f"{subprocess.list2cmdline(COMMAND)} main.wesl --package 'lib={folder.name}' "
                   "-o b.spv --depfile b.d && echo >>runs")
        self.write(script_name, script)

        def runs() -> int:
            subprocess.run([tool], cwd=self.folder, check=True, capture_output=True)
            return len(self.read("runs"))

        self.assertEqual([runs(), runs()], [1, 1])
        os.utime(folder / "util.wesl", (time.time() + 9, time.time() + 9))
        self.assertEqual(runs(), 2)
        (folder / "util.wesl").unlink()
        (folder / "util.wgsl").write_text(UTIL)
        self.assertEqual([runs(), runs()], [3, 3])

    def test_make(self) -> None:
        self.follow_changes("make", "Makefile", "b.spv:\n\tsh compile\n-include b.d\n")

    @unittest.skipUnless(shutil.which("ninja"), "there is no ninja")
    def test_ninja(self) -> None:
        self.follow_changes("ninja", "build.ninja",
                            "rule tinge\n  command = sh compile\n  depfile = b.d\nbuild b.spv: tinge\n")


class Lines(TreeTest):
    def debug_lines(self, *arguments: str) -> set[tuple[str, str]]:
        assembly = self.tinge(*arguments, "-g", "--validate").stdout.decode()
        names = dict(re.findall(r'(%\w+) = OpString "(.*)"', assembly))
        return {(names[file], line) for file, line in re.findall(r"OpLine (%\w+) (\d+)", assembly)}

    def test_debug_information_names_each_file(self) -> None:
        self.assertLessEqual({("main.wesl", "3"), ("lib/util.wesl", "4")}, self.debug_lines(*LINK))
        self.assertEqual(self.tinge(*LINK, "-g").stdout.count(b"OpSource "), 2)
        for language, wanted in (("hlsl", '#line 4 "lib/util.wesl"'), ("msl", '#line 3 "main.wesl"'),
                                 ("glsl", '#line 4 1 // "lib/util.wesl"')):
            self.assertIn(wanted + "\n", self.tinge(*LINK, "-g", "-f", language).stdout.decode())

    def places(self, source: str) -> list[tuple[str, int, int]]:
        log = self.complaint("-", "--preprocessed", "--parse-only", "--diagnostics-format", "json",
                             input=source.encode(), status=1)
        return [(message["file"], message["line"], message["utf16_offset"]) for message in json.loads(log)]

    def test_line_markers(self) -> None:
        source = ('const a = x;\n# 7 "é \\"q\\" \\\\ \\303\\251.h" 1 3\n\nconst b = x;\n/*\n#line 99\n*/\n'
                  '  #  line 20 // here\nconst c = x;\n#line 0 "zero"\n\nconst d = x;\n# 1 "end"')
        name = 'é "q" \\ é.h'
        for text in (source, source.replace("\n", "\r\n")):
            offsets = [found.start() for found in re.finditer("x;", text)]
            self.assertEqual(self.places(text),
                             [*zip(("<stdin>", name, name, "zero"), (1, 8, 20, 1), offsets)])

    def test_what_is_no_line_marker(self) -> None:
        for line, part in (("#line", "a line marker"), ('#line 3 "open', "a line marker"),
                           ("# 2147483648", "a line marker"), ("#line 3 name", "a line marker"),
                           ("#define A", "no preprocessor"), ("const b = 1; #line 3", "no preprocessor")):
            with self.subTest(line):
                source = f'# 5 "f"\n{line}\n'.encode()
                self.assertRegex(self.complaint("-", "--preprocessed", input=source, status=1),
                                 f"^f:5:.*{part}")
        self.assertIn("--preprocessed", self.complaint("-", input=b'# 5 "f"\n', status=1))

    def test_the_output_of_cpp(self) -> None:
        self.write("b.in", '#define SIZE 4\n#include "lib/util.wesl"\n\n'
                   + MAIN.partition("\n")[2].replace("1", "SIZE"))
        self.write("b.wgsl", subprocess.check_output(["cpp", "b.in"], cwd=self.folder))
        self.assertLessEqual({("b.in", "5"), ("lib/util.wesl", "4")},
                             self.debug_lines("b.wgsl", "--preprocessed"))
        entry, = json.loads(self.tinge("b.wgsl", "--preprocessed", "--reflect").stdout)["entry_points"]
        self.assertEqual([(thing["file"], thing["line"]) for thing in (entry, *entry["resources"])],
                         [("b.in", 4), ("lib/util.wesl", 1)])
        self.assertNotIn(b"#", self.tinge("b.wgsl", "--preprocessed", "-f", "wgsl").stdout)
        self.assertIn("line markers", self.complaint("b.wgsl", "--preprocessed", "--in-place", status=1))


if __name__ == "__main__":
    unittest.main()

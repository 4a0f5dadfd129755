"""What only tinge.exe does. windows/run runs this under Wine, whose drive Z: is the host's root."""

import os
import subprocess
import unittest
from pathlib import Path

from harness import COMMAND, IS_WINDOWS, NULL_DEVICE, VALID, CommandTest

# Windows's own shell, which starts tinge.
CMD = [*COMMAND[:-1], "cmd", "/c", "Z:" + COMMAND[-1].replace("/", "\\")]
IMPORTER = VALID.replace("+= 1", "+= package::util::one()")


@unittest.skipUnless(IS_WINDOWS, "this is not tinge.exe")
class Windows(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.whole = "Z:" + str(self.folder).replace("/", "\\")
        (self.folder / "影 lib/deep").mkdir(parents=True)
        self.write("影 lib/util.wesl", "fn one() -> u32 { return 1; }")
        self.write("影 lib/b.wesl", IMPORTER)
        self.write("影 lib/deep/c.wesl", IMPORTER)

    def through_cmd(self, line: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([*CMD, *line.split()], cwd=self.folder, capture_output=True, timeout=120)

    def test_paths_and_arguments_are_unicode(self) -> None:
        self.write("😀.wgsl", VALID.replace("main", "影𐐀"))
        self.tinge("😀.wgsl", "-ep", "影𐐀", "--split-entry-points", "--output-dir", "é")
        self.assertEqual(self.read("é/😀.影𐐀.spv"), self.binary("😀.wgsl"))

    def test_backslashes_and_drives_part_a_path(self) -> None:
        for index, name in enumerate((f"{self.whole}\\a.wgsl", "影 lib\\..\\a.wgsl", "z:a.wgsl",
                                      f"\\\\?\\{self.whole}\\a.wgsl")):
            with self.subTest(name):
                self.tinge(name, "--output-dir", f"{self.whole}\\out.{index}\\")
                self.assertEqual(self.names(f"out.{index}"), ["a.spv"])

    def test_an_input_is_in_its_package_however_either_is_spelt(self) -> None:
        wanted = self.binary("影 lib/b.wesl")
        for source, folder in (("影 lib\\deep\\c.wesl", f"{self.whole}\\影 lib\\"),
                               (f"{self.whole}\\影 lib\\deep\\C.WESL", ".\\影 lib"),
                               ("影 lib/deep/c.wesl", "z:影 lib"),
                               (f"{self.whole}\\影 lib\\b.wesl", "影 lib\\deep"),
                               (f"\\\\?\\{self.whole}\\影 lib\\b.wesl", "影 lib\\deep")):
            with self.subTest(source, folder=folder):
                self.assertEqual(self.binary(source, "--package", f"p={folder}"), wanted)

    def test_another_drive_is_not_in_the_current_folder(self) -> None:
        drive = Path(os.environ["WINEPREFIX"], "drive_c")
        for name in "b.wesl", "util.wesl":
            (drive / name).write_bytes(self.read(f"影 lib/{name}"))
        for source in "C:\\b.wesl", "C:b.wesl":
            self.assertEqual(self.binary(source, "--package", "p=."), self.binary("影 lib/b.wesl"))

    def test_a_depfile_has_slashes_and_plain_drives(self) -> None:
        self.tinge(f"{self.whole}\\影 lib\\b.wesl", "-o", ".\\b.spv", "--depfile", "b.d")
        lib = f"Z:{self.folder}/影\\ lib"
        self.assertEqual(self.read("b.d").decode(),
                         f"./b.spv: {lib}/b.wesl \\\n  {lib}/util.wesl\n{lib}/util.wesl:\n")

    def test_a_long_path(self) -> None:
        deep = "/".join(["d" * 100] * 4)
        (self.folder / deep).mkdir(parents=True)
        self.write(f"{deep}/a.wgsl", VALID)
        self.tinge(f"{deep}/a.wgsl", "--output-dir", f"{deep}/out")
        self.assertEqual(self.read(f"{deep}/out/a.spv"), self.binary("a.wgsl"))

    def test_case_does_not_tell_outputs_apart(self) -> None:
        self.write("影 lib/A.wgsl", VALID)
        self.write("c.wgsl", VALID + "@compute @workgroup_size(1) fn MAIN() {}")
        for inputs in ["a.wgsl", "影 lib/A.wgsl"], ["c.wgsl"]:
            self.assertIn("two results", self.complaint(*inputs, "-f=msl", "--output-dir=out", status=2))

    def test_wildcards_are_expanded(self) -> None:
        self.write("aa.wgsl", VALID)
        self.tinge("a*.wgsl", "--output-dir", "out")
        self.assertEqual(self.names("out"), ["a.spv", "aa.spv"])

    def test_streams_are_binary(self) -> None:
        text = b"// \x1a\r\nconst a = 1;\r\n"
        self.assertEqual(self.tinge("--in-place", "-", input=text).stdout, text)
        with open(self.folder / "a.wgsl", "rb") as source:
            self.assertEqual(self.binary("-", stdin=source), self.binary("a.wgsl"))
        self.through_cmd("- -f spirv <a.wgsl >a.spv")
        self.assertEqual(self.read("a.spv"), self.binary("a.wgsl"))
        self.assertIn(b"is also an input", self.through_cmd("- -o a.wgsl <a.wgsl").stderr)

    def test_the_null_device(self) -> None:
        names = self.names()
        self.tinge("a.wgsl", "-o", NULL_DEVICE, "--reflect=nul")
        self.assertEqual(self.names(), names)

    def test_a_file_that_is_held_open_stays_until_it_is_free(self) -> None:
        self.write("a.spv", "old")
        # cmd holds the file open for a command that waits for the end of its input.
        with subprocess.Popen([*CMD, "bad.wgsl", "-", "--parse-only", "-j1", ">>a.spv"], cwd=self.folder,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE) as holder:
            assert holder.stderr
            holder.stderr.readline()
            names = self.names()
            self.assertIn("Permission denied", self.complaint("a.wgsl", "-o", "a.spv", status=2))
            self.assertEqual((self.read("a.spv"), self.names()), (b"old", names))
            holder.communicate()
        self.tinge("a.wgsl", "-o", "a.spv")
        self.assertEqual(self.read("a.spv"), self.binary("a.wgsl"))

    def test_a_console_gets_unicode(self) -> None:
        _, shown = self.on_terminal("stderr", "é影.wgsl", status=2)
        self.assertIn("é影.wgsl".encode(), shown)

    def test_no_program_is_taken_from_the_current_folder(self) -> None:
        self.write("spirv-dis.exe", Path(os.environ["WINEPREFIX"], "bridge.exe").read_bytes())
        self.assertIn("cannot run spirv-dis", self.complaint("a.wgsl", status=2, env={"PATH": "/absent"}))


if __name__ == "__main__":
    unittest.main()

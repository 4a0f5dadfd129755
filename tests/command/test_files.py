"""Files as people save them, and outputs that lose nothing."""

import os
import resource
import stat
import subprocess
import unittest

from harness import IS_PLAIN_BUILD, IS_WINDOWS, REFUSED, VALID, CommandTest, posix_only

BYTE_ORDER_MARK = "\ufeff"
SOURCE_LIMIT = 64 << 20


class Inputs(CommandTest):
    def test_ways_of_saving_give_the_same_module(self) -> None:
        wanted = self.binary("a.wgsl")
        for name, source in {"marked.wgsl": BYTE_ORDER_MARK + VALID,
                             "windows.wgsl": VALID.replace("\n", "\r\n"),
                             "tabs.wgsl": VALID.replace(" ", "\t"),
                             "unended.wgsl": VALID + "// no line break",
                             "schön 影.wgsl": VALID}.items():
            with self.subTest(name):
                self.write(name, source)
                self.assertEqual(self.binary(name), wanted)

    def test_a_byte_order_mark_takes_no_column(self) -> None:
        self.assertEqual(self.complaint("-", input=(BYTE_ORDER_MARK + REFUSED).encode(), status=1),
                         self.complaint("-", input=REFUSED.encode(), status=1))

    def test_other_encodings_are_named_as_the_cause(self) -> None:
        for encoding in ("utf-16", "latin-1"):
            with self.subTest(encoding):
                self.write("other.wgsl", ("// café\n" + VALID).encode(encoding))
                self.assertRegex(self.complaint("other.wgsl", status=1), r"^other.wgsl:1:\d+ error: .*UTF-8")

    def test_a_long_pipe_is_read_whole(self) -> None:
        self.assertEqual(self.binary("-", input=(" " * 300_000 + VALID).encode()), self.binary("a.wgsl"))

    def test_what_cannot_be_read_is_reported(self) -> None:
        self.assertEqual(self.complaint("absent.wgsl", status=2),
                         "absent.wgsl: error: cannot read: No such file or directory\n")
        self.assertEqual(self.complaint(".", status=2), ".: error: cannot read: Is a directory\n")

    def test_oversized_inputs_are_refused_in_bounded_memory(self) -> None:
        def cap_memory() -> None:
            if IS_PLAIN_BUILD:
                resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))

        self.write("huge.wgsl", "")
        os.truncate(self.folder / "huge.wgsl", 3 << 30)
        for name in ("huge.wgsl", "/dev/zero"):
            self.assertEqual(self.complaint(name, status=1, preexec_fn=cap_memory),
                             f"{name}: error: the source is too large: the limit is 64 MiB\n")

    def test_the_command_and_the_library_have_the_same_limit(self) -> None:
        self.write("largest.wgsl", BYTE_ORDER_MARK + VALID.ljust(SOURCE_LIMIT))
        self.tinge("largest.wgsl", "--parse-only")
        self.write("largest.wgsl", VALID.ljust(SOURCE_LIMIT + 1))
        self.assertIn("limit", self.complaint("largest.wgsl", "--parse-only", status=1))


class Outputs(CommandTest):
    def test_a_refusal_leaves_the_old_output(self) -> None:
        self.write("a.spv", "old")
        self.tinge("bad.wgsl", "-o", "a.spv", status=1)
        self.assertEqual(self.read("a.spv"), b"old")

    @posix_only("limit on the size of files")
    def test_a_write_that_fails_halfway_leaves_the_old_output_and_no_litter(self) -> None:
        self.write("a.spv", "old")
        no_coverage_files = {"GCOV_PREFIX": "/dev/null"}  # the limit would cut them short too
        complaint = self.complaint("a.wgsl", "-o", "a.spv", status=2, env={**os.environ, **no_coverage_files},
                                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(complaint.splitlines()[0], "a.spv: error: cannot write: File too large")
        self.assertEqual(self.read("a.spv"), b"old")
        self.assertEqual(self.names(), ["a.spv", "a.wgsl", "bad.wgsl"])

    def test_the_old_file_is_replaced_and_never_written_into(self) -> None:
        self.write("a.spv", "old")
        with open(self.folder / "a.spv", "rb") as reader:
            self.tinge("a.wgsl", "-o", "a.spv")
            self.assertEqual(reader.read(), b"old")
        self.assertEqual(self.read("a.spv"), self.binary("a.wgsl"))

    @posix_only("umask")
    def test_modes_follow_the_umask_and_then_the_old_file(self) -> None:
        for umask in (0o027, 0o000):
            self.tinge("a.wgsl", "-o", "a.spv", umask=umask)
            self.assertEqual(stat.S_IMODE((self.folder / "a.spv").stat().st_mode), 0o640)

    @posix_only("links to files")
    def test_a_link_stays_a_link(self) -> None:
        (self.folder / "link.spv").symlink_to("target.spv")
        for flags in (["-g"], ["--rename-all"]):
            self.tinge("a.wgsl", "-o", "link.spv", *flags)
            self.assertTrue((self.folder / "link.spv").is_symlink())
            self.assertEqual(self.read("target.spv"), self.binary("a.wgsl", *flags))

    @posix_only("/dev/stdout")
    def test_devices_are_written_in_place(self) -> None:
        self.tinge("a.wgsl", "-o", "/dev/null", "--reflect=/dev/null")
        self.assertTrue(stat.S_ISCHR(os.stat("/dev/null").st_mode))
        self.write("log", "before")
        with open(self.folder / "log", "ab") as log:
            self.tinge("a.wgsl", "-f", "spirv", "-o", "/dev/stdout", stdout=log)
        self.assertEqual(self.read("log"), b"before" + self.binary("a.wgsl"))

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_reported(self) -> None:
        self.assertEqual(self.complaint("a.wgsl", "-o", "/dev/full", status=2),
                         "/dev/full: error: cannot write: No space left on device\n")

    def test_a_closed_pipe_is_reported(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for arguments in (["a.wgsl"], ["a.wgsl", "--reflect"], ["--help"]):
            self.assertEqual(self.complaint(*arguments, status=2, stdout=writer),
                             "<stdout>: error: cannot write: Broken pipe\n")

    def test_a_missing_folder_is_reported(self) -> None:
        self.assertEqual(self.complaint("a.wgsl", "-o", "absent/a.spv", status=2),
                         "absent/a.spv: error: cannot write: No such file or directory\n")

    def test_an_output_may_not_be_an_input_by_any_name(self) -> None:
        (self.folder / "soft.spv").symlink_to("a.wgsl")
        os.link(self.folder / "a.wgsl", self.folder / "bad.spv")
        for line in ("a.wgsl -o ./a.wgsl", "a.wgsl -o soft.spv", "a.wgsl --reflect=a.wgsl",
                     "bad.wgsl a.wgsl --output-dir .", "a.wgsl -o A.WGSL" if IS_WINDOWS else "- -o a.wgsl"):
            with self.subTest(line), open(self.folder / "a.wgsl", "rb") as source:
                self.assertIn("is also an input", self.complaint(*line.split(), status=2, stdin=source))
        self.assertEqual(self.read("a.wgsl"), VALID.encode())

    def test_a_terminal_gets_only_text(self) -> None:
        done, shown = self.on_terminal("stdout", "a.wgsl", "-f", "spirv", status=2)
        self.assertIn(b"not for a terminal", done.stderr)
        self.assertEqual(shown, b"")
        self.write("loud.wgsl", "// \x1b[2J \x9b2J\n@compute @workgroup_size(1) fn main() {}")
        _, shown = self.on_terminal("stdout", "loud.wgsl", "-g", stdin=subprocess.DEVNULL)
        self.assertIn(b"// ?[2J ??2J\n", shown.replace(b"\r", b""))


if __name__ == "__main__":
    unittest.main()

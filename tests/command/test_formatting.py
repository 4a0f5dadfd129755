"""--in-place and --check-format. tests/format has the style."""

import ctypes
import os
import stat
import unittest

from harness import CommandTest, posix_only

MESSY = b"const a=missing ;\nconst b=a;"
TIDY = b"const a = missing;\nconst b = a;\n"
BROKEN = b"const a=;"
MARK = "\ufeff".encode()


class Formatting(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        for name, text in ("messy.wgsl", MESSY), ("tidy.wgsl", TIDY), ("broken.wgsl", BROKEN):
            self.write(name, text)

    def test_a_bad_file_stays_and_the_others_are_done(self) -> None:
        names = self.names()
        complaint = self.complaint("--in-place", "broken.wgsl", "messy.wgsl", status=1)
        self.assertRegex(complaint, r"\Abroken.wgsl:1:9 error: expected an expression")
        self.assertEqual((self.read("broken.wgsl"), self.read("messy.wgsl")), (BROKEN, TIDY))
        self.assertEqual(self.names(), names)

    def test_so_with_a_missing_one(self) -> None:
        self.assertIn("cannot read", self.complaint("--in-place", "none.wgsl", "messy.wgsl", status=2))
        self.assertEqual(self.read("messy.wgsl"), TIDY)

    def test_a_tidy_file_is_not_written(self) -> None:
        os.utime(self.folder / "tidy.wgsl", (1, 1))
        self.assertEqual(self.tinge("--in-place", "tidy.wgsl").stdout, b"")
        self.assertEqual((self.folder / "tidy.wgsl").stat().st_mtime, 1)

    def test_checking_names_the_files_and_changes_none(self) -> None:
        self.write("other.wgsl", TIDY[:-1])
        self.assertEqual(self.tinge("--check-format", "tidy.wgsl").stdout, b"")
        done = self.tinge("--check-format", "messy.wgsl", "tidy.wgsl", "other.wgsl", status=1)
        self.assertEqual((done.stdout, done.stderr), (b"messy.wgsl\nother.wgsl\n", b""))
        self.assertEqual(self.read("messy.wgsl"), MESSY)
        self.assertEqual(self.tinge("--check-format", "broken.wgsl", status=1).stdout, b"")

    @posix_only("such names")
    def test_names_and_comments_cannot_drive_the_terminal(self) -> None:
        self.write("\033[2J.wgsl", MESSY)
        _, shown = self.on_terminal("stdout", "--check-format", "\033[2J.wgsl", status=1)
        self.assertEqual(shown, b"?[2J.wgsl\n")
        self.write("red.wgsl", "// \033[31m\r\n")
        self.assertEqual(self.on_terminal("stdout", "red.wgsl", "-f", "wgsl")[1], b"// ?[31m\r\n")

    def test_line_endings_and_the_byte_order_mark_stay(self) -> None:
        self.write("windows.wgsl", MARK + MESSY.replace(b"\n", b"\r\n"))
        self.write("empty.wgsl", MARK)
        self.tinge("--in-place", "windows.wgsl", "empty.wgsl")
        self.assertEqual(self.read("windows.wgsl"), MARK + TIDY.replace(b"\n", b"\r\n"))
        self.assertEqual(self.read("empty.wgsl"), MARK)
        self.tinge("--check-format", "windows.wgsl", "empty.wgsl")

    @posix_only("modes and owners")
    def test_a_link_and_the_permissions_stay(self) -> None:
        file = self.folder / "messy.wgsl"
        file.chmod(0o751)
        if os.geteuid() == 0:
            os.chown(file, 12, 34)
        before = file.stat()
        (self.folder / "link.wgsl").symlink_to("messy.wgsl")
        self.tinge("--in-place", "link.wgsl")
        after = file.stat()
        self.assertTrue((self.folder / "link.wgsl").is_symlink())
        self.assertEqual(self.read("messy.wgsl"), TIDY)
        self.assertEqual((stat.S_IMODE(after.st_mode), after.st_uid, after.st_gid),
                         (0o751, before.st_uid, before.st_gid))

    def test_a_read_only_file_stays(self) -> None:
        def obey_permissions() -> None:
            ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)  # the superuser too: drop CAP_DAC_OVERRIDE

        (self.folder / "messy.wgsl").chmod(0o444)
        self.assertIn("cannot write",
                      self.complaint("--in-place", "messy.wgsl", status=2, preexec_fn=obey_permissions))
        self.assertEqual(self.read("messy.wgsl"), MESSY)

    def test_standard_input_goes_to_standard_output(self) -> None:
        for text in MESSY, TIDY:
            self.assertEqual(self.tinge("--in-place", "-", input=text).stdout, TIDY)
        self.assertEqual(self.tinge("--in-place", "-", input=BROKEN, status=1).stdout, b"")
        self.assertEqual(self.tinge("--check-format", "-", input=MESSY, status=1).stdout, b"<stdin>\n")

    def test_writing_wgsl_checks_the_program_and_drops_the_mark(self) -> None:
        self.assertIn("missing", self.complaint("messy.wgsl", "--format", "wgsl", status=1))
        self.assertEqual(self.tinge("-", "-f", "wgsl", input=MARK + b"const a=1;").stdout, b"const a = 1;\n")

    def test_options_that_would_do_nothing_are_refused(self) -> None:
        for flags in (["--check-format"], ["-o", "b.wgsl"], ["--output-dir", "out"], ["--minify"],
                      ["--reflect"], ["-f", "hlsl"], ["-ep", "main"], ["--flip-y"]):
            with self.subTest(flags[0]):
                self.tinge("--in-place", "messy.wgsl", *flags, status=2)
                self.assertEqual(self.read("messy.wgsl"), MESSY)


if __name__ == "__main__":
    unittest.main()

"""How messages are placed and drawn. Their wording is tested with the rules that they belong to."""

import json
import os
import unittest
from typing import Any

from harness import IS_NODE, CommandTest, posix_only

LINE_BREAKS = ("\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")


class Places(CommandTest):
    def drawn(self, source: str | bytes) -> list[str]:
        """The first message's place, excerpt and carets."""
        self.write("s.wgsl", source)
        heading, excerpt, carets = self.complaint("s.wgsl", status=1).split("\n")[:3]
        return [heading.partition(" error: ")[0], excerpt, carets]

    def data(self, source: str) -> Any:
        return json.loads(self.complaint("-", "--diagnostics-format=json", input=source.encode(), status=1))

    def test_the_carets_are_under_the_name(self) -> None:
        self.assertEqual(self.drawn("\nconst a = 1 + missing_2;\n"),
                         ["s.wgsl:2:15", "const a = 1 + missing_2;", "              ^^^^^^^^^"])

    def test_a_whole_number_or_operator_is_marked(self) -> None:
        for token in ("1.5e+3f", "0x1p-2", ".5", "12u", "<<=", "->", "&&", "!=", "++", ")"):
            with self.subTest(token):
                self.assertEqual(self.drawn(f"fn {token} () {{}}")[2], "   " + "^" * len(token))

    def test_tabs_reach_the_next_stop(self) -> None:
        self.assertEqual(self.drawn("\tconst a\t= no;"),
                         ["s.wgsl:1:12", "    const a = no;", "              ^^"])

    def test_wide_and_combining_characters_take_their_cells(self) -> None:
        self.assertEqual(self.drawn("/*😀*/const e\u0301 = 変数;"),
                         ["s.wgsl:1:17", "/*😀*/const e\u0301 = 変数;", " " * 16 + "^^^^"])

    def test_every_line_break_counts_once(self) -> None:
        for line_break in LINE_BREAKS:
            with self.subTest(repr(line_break)):
                source = f"// a comment of some length{line_break}{line_break}const a = no;{line_break}"
                self.assertEqual(self.drawn(source), ["s.wgsl:3:11", "const a = no;", "          ^^"])

    def test_the_end_of_the_file_gets_a_caret(self) -> None:
        self.assertEqual(self.drawn("const a ="), ["s.wgsl:1:10", "const a =", "         ^"])

    def test_a_long_line_is_cut_around_the_span(self) -> None:
        place, excerpt, carets = self.drawn(f"/*{'é' * 5000}*/ const a = no; /*{'y' * 5000}*/")
        self.assertEqual(place, "s.wgsl:1:5016")
        self.assertRegex(excerpt, r"^\.\.\.é{47}\*/ const a = no; /\*y{134}\.\.\.$")
        self.assertEqual(carets, " " * excerpt.index("no;") + "^^")

    def test_many_messages_on_one_huge_line_stay_small(self) -> None:
        source = "".join(f"const a{i} = no{i};".ljust(40_000) for i in range(90))
        self.assertEqual([message["column"] for message in self.data(source)],
                         [source.index(f"no{i};") + 1 for i in range(90)])
        self.assertLess(len(self.complaint("-", input=source.encode(), status=1)), 90 * 1000)

    def test_what_could_drive_a_terminal_is_spelt_out(self) -> None:
        self.assertEqual(self.drawn("/*\x1b[2J\u202e\x9b*/const a = no;")[1:],
                         ["/*<U+001B>[2J<U+202E><U+009B>*/const a = no;", " " * 41 + "^^"])
        self.assertEqual(self.drawn(b"const \xff\xc0 = 1;"),
                         ["s.wgsl:1:7", "const <FF><C0> = 1;", "      ^^^^"])

    @posix_only("such names")
    @unittest.skipIf(IS_NODE, "Node replaces the bytes of an argument that are not UTF-8")
    def test_file_names_and_arguments_stay_text(self) -> None:
        name = b'a\x1b"\\\n\xff.wgsl'
        shown = 'a<U+001B>"\\<U+000A><FF>.wgsl'
        (self.folder / "bad.wgsl").rename(self.folder / os.fsdecode(name))
        self.assertIn(f"{shown}:1:11 error: ", self.complaint(name, status=1))
        refused = json.loads(self.complaint(name, "--diagnostics-format=json", status=1))
        self.assertEqual(refused[0]["file"], shown)
        self.assertIn(shown, self.complaint("a.wgsl", "-ep", name, status=1))
        unreadable = json.loads(self.complaint(name + b"~", "--diagnostics-format=json", status=2))
        self.assertEqual(unreadable[0]["file"], 'a\x1b"\\\n\ufffd.wgsl~')

    def test_a_message_without_a_place_names_the_file(self) -> None:
        self.assertRegex(self.complaint("a.wgsl", "-ep", "absent", status=1), "^a.wgsl: error: .*'absent'")

    def test_messages_come_in_source_order_with_their_notes(self) -> None:
        messages = self.data("fn f() { g(); _ = no; }\n"
                             "fn g() { switch 1 {\ncase 1 {}\ncase 1, default {} } }\n"
                             "const c = nay;")
        self.assertEqual([(error["line"], [note["line"] for note in error["notes"]]) for error in messages],
                         [(1, []), (4, [3]), (5, [])])

    def test_json_counts_bytes_code_points_and_utf16(self) -> None:
        message, = self.data("// é\r\n/*😀*/ const a = 𐐀b;")
        self.assertIn("𐐀b", message.pop("text"))
        self.assertEqual(message, {"severity": "error", "file": "<stdin>", "line": 2, "column": 17,
                                   "offset": 26, "length": 5, "utf16_offset": 23, "utf16_length": 3,
                                   "notes": []})

    def test_json_is_one_array_for_the_whole_run(self) -> None:
        def files_named(*arguments: str, status: int) -> list[str]:
            text = self.complaint(*arguments, "--parse-only", "--diagnostics-format", "json", status=status)
            return [message["file"] for message in json.loads(text)]

        self.assertEqual(files_named("a.wgsl", status=0), [])
        self.assertEqual(files_named("bad.wgsl", "a.wgsl", "absent", status=2), ["bad.wgsl", "absent"])
        self.assertEqual(files_named("--frobnicate", status=2), ["tinge"])

    def test_a_warning_does_not_stop_the_module(self) -> None:
        self.write("w.wgsl", "diagnostic(warning, derivative_uniformity);\n"
                             "@fragment fn main(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }")
        self.assertRegex(self.complaint("w.wgsl", "-o", "w.spv", status=0), "^w.wgsl:2:57 warning: ")
        self.assertIn("w.spv", self.names())


class Color(CommandTest):
    def is_colored(self, *flags: str, **variables: str) -> bool:
        _, shown = self.on_terminal("stderr", "bad.wgsl", *flags, status=1, env=variables)
        return b"\x1b[1;31merror" in shown

    def test_a_terminal_gets_color_unless_told_otherwise(self) -> None:
        self.assertTrue(self.is_colored())
        self.assertTrue(self.is_colored(NO_COLOR=""))
        self.assertTrue(self.is_colored("--color", NO_COLOR="1"))
        self.assertFalse(self.is_colored(NO_COLOR="1"))
        self.assertFalse(self.is_colored(TERM="dumb"))
        self.assertFalse(self.is_colored("--color", "never"))

    def test_tints_words_are_taken(self) -> None:
        self.assertFalse(self.is_colored("--color", "off"))
        self.assertTrue(self.is_colored("--color", "dark", NO_COLOR="1"))
        self.assertTrue(self.is_colored("--color=light", NO_COLOR="1"))
        self.assertEqual(self.complaint("bad.wgsl", "--diagnostics-format", "plain", status=1),
                         self.complaint("bad.wgsl", status=1))

    def test_color_adds_nothing_but_color(self) -> None:
        plain = self.complaint("bad.wgsl", status=1)
        colored = self.complaint("--color", "bad.wgsl", status=1)
        self.assertNotEqual(colored, plain)
        for code in ("0;1", "1;31", "0"):
            colored = colored.replace(f"\x1b[{code}m", "")
        self.assertEqual(colored, plain)


if __name__ == "__main__":
    unittest.main()

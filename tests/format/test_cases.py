"""The style, by example. With --record, rewrites what is expected."""

import re
import sys
import unittest

from formatting import ROOT, Shader, formatted, inputs, read


UNFORMATTED_ON_PURPOSE = ("// habits.wgsl", "// open.wgsl", "// messy.wgsl")


class Cases(unittest.TestCase):
    maxDiff = None

    def expect(self, source: Shader, wanted: str) -> None:
        for shader in formatted([source, source._replace(text=wanted)]):
            self.assertEqual(shader.text, wanted)

    def test_each_case_with_each_line_ending(self) -> None:
        self.assertTrue(inputs())
        for path in inputs():
            text, wanted = read(path).text, read(path.with_suffix(".formatted")).text
            for ending in "\n", "\r\n", "\r":
                with self.subTest(path.name, ending=ending):
                    self.expect(Shader(text.replace("\n", ending), path.suffix), wanted.replace("\n", ending))

    def test_the_ends_of_a_text(self) -> None:
        for text, wanted in [("", ""), (" \n\n\t", ""), (";", ";\n"), ("// a", "// a\n"),
                             ("\n\n/* a */ /* b */\n\n\n", "/* a */ /* b */\n"),
                             ("\n\nconst a=1;// b", "const a = 1; // b\n"),
                             ("/* a */ /* b\n   c */", "/* a */ /* b\n   c */\n"),
                             ("const a=f(1,);// b", "const a = f(1); // b\n"),
                             ("/* a */const a=1;\n\n\n// b\n\n", "/* a */ const a = 1;\n\n// b\n")]:
            with self.subTest(text):
                self.expect(Shader(text), wanted)

    def test_the_first_line_ending_counts(self) -> None:
        self.expect(Shader("// a\r\n/* b\n*/\rconst a=1;\n"), "// a\r\n/* b\r\n*/\r\nconst a = 1;\r\n")
        self.expect(Shader("// a\n/* b\r\n*/\r\nconst a=1;\r\n"), "// a\n/* b\n*/\nconst a = 1;\n")

    def test_blanks_beyond_the_usual(self) -> None:
        self.expect(Shader("const\u200ea\t=\u200f1;// b \t\u2028const\vc=\f2;\x85\u2029const d=3;"),
                    "const a = 1; // b\nconst c = 2;\n\nconst d = 3;\n")

    def test_a_line_has_100_characters(self) -> None:
        for letter in "aя":
            name = letter * (100 - len("const  = f(1, 2);"))
            self.expect(Shader(f"const {name}=f(1,2);"), f"const {name} = f(1, 2);\n")
            self.expect(Shader(f"const {name}a=f(1,2);"), f"const {name}a =\n    f(1, 2);\n")

    def test_indenting_stops_at_32_levels(self) -> None:
        text = formatted([Shader("fn f()" + "{" * 40 + "f();" + "}" * 40)])[0].text
        self.assertIn("\n" + " " * 128 + "f();\n", text)

    def test_the_examples_and_the_docs_are_formatted(self) -> None:
        shaders = [read(path) for path in ROOT.glob("examples/**/*.w?sl")]
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            blocks = re.findall(r"(?ms)^```(w[ge]sl)\n(// [\w/]+\.w[ge]sl\n.*?)^```", read(page).text)
            shaders += [Shader(text, f".{language}") for language, text in blocks
                        if not text.startswith(UNFORMATTED_ON_PURPOSE)]
        self.assertGreater(len(shaders), 5)
        for shader in shaders:
            with self.subTest(shader.text[:40]):
                self.expect(shader, shader.text)


if __name__ == "__main__":
    if sys.argv[1:] != ["--record"]:
        unittest.main()
    for case, result in zip(inputs(), formatted([read(case) for case in inputs()])):
        case.with_suffix(".formatted").write_bytes(result.text.encode())

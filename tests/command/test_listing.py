"""--dump-ir."""

import unittest

from harness import CommandTest


class Listing(CommandTest):
    def test_shows_both_sides_of_lowering(self) -> None:
        checked, lowered = self.tinge("a.wgsl", "--dump-ir").stdout.decode().split("\n// lowered\n")
        self.assertIn("%lane.1: u32 = parameter", checked)
        self.assertIn("input builtin(local_invocation_index)", lowered)
        self.assertEqual(self.tinge("a.wgsl", "--dump-ir", "--parse-only").stdout.decode(), checked)
        self.assertEqual(self.names(), ["a.wgsl", "bad.wgsl"])

    def test_follows_the_options(self) -> None:
        self.assertIn(b"arrayLength", self.tinge("a.wgsl", "--dump-ir").stdout)
        self.assertNotIn(b"arrayLength", self.tinge("a.wgsl", "--dump-ir", "--disable-robustness").stdout)

    def test_follows_the_target(self) -> None:
        self.write("b.wgsl", "@fragment fn main(@location(0) x: f32) { if x < 0 { discard; } }")
        self.assertIn(b"kill", self.tinge("b.wgsl", "--dump-ir").stdout)
        self.assertNotIn(b"kill", self.tinge("b.wgsl", "--dump-ir", "--target-env", "vulkan1.3").stdout)
        self.write("c.wgsl",
                   "@fragment fn main(@location(0) x: f32) -> @location(0) f32 { let y = -x; return y; }")
        self.assertNotIn(b"= let", self.tinge("c.wgsl", "--dump-ir").stdout)
        self.assertIn(b"= let", self.tinge("c.wgsl", "--dump-ir", "-f", "glsl").stdout)

    def test_a_refusal_prints_no_listing(self) -> None:
        self.assertEqual(self.tinge("bad.wgsl", "--dump-ir", status=1).stdout, b"")
        self.assertEqual(self.tinge("a.wgsl", "--dump-ir", "--entry-point", "other", status=1).stdout, b"")

    def test_takes_no_other_output(self) -> None:
        for more in (["-o", "a.spv"], ["--output-dir", "out"], ["--reflect"], ["--validate"], ["bad.wgsl"]):
            self.assertIn("--dump-ir takes one input", self.complaint("a.wgsl", "--dump-ir", *more, status=2))


if __name__ == "__main__":
    unittest.main()

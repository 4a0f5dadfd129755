"""Follows docs/sdl3.md in an empty folder, and runs what it builds on SDL's default Vulkan device.

$TINGE_BUILD names tinge's build folder, and $SDL3_ROOT may name SDL's prefix. Khronos's validation layer
must be installed, and writes to standard output, where the programs write nothing.
"""

import os
import queue
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PATIENCE = 60  # seconds


class DeviceTest(unittest.TestCase):
    folder: Path
    variables: dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.variables = {**os.environ, "TINGE": str(ROOT), "XDG_RUNTIME_DIR": folder.name,
                         "BUILD": os.path.abspath(os.environ.get("TINGE_BUILD", ROOT / "build"))}
        guide = (ROOT / "docs/sdl3.md").read_text("utf-8")
        for commands in re.findall(r"^```sh\n(.*?)^```$", guide, re.MULTILINE | re.DOTALL):
            cls.run_tool("bash", "-ec", commands)
        cls.variables["SDL_VIDEO_DRIVER"] = "offscreen"

    @classmethod
    def run_tool(cls, *command: str | Path) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(command, cwd=cls.folder, env=cls.variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def build_strictly(self, source: Path, build: str) -> None:
        self.run_tool("cmake", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.folder}/tools",
                      "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Wshadow -Werror")
        self.run_tool("cmake", "--build", build)

    def test_the_guide_gives_the_picture(self) -> None:
        self.run_tool("cc", ROOT / "tests/packages/compare_pictures.c", "-lpng", "-o", "compare")
        self.run_tool("./compare", ROOT / "examples/sdl3/cube.png", "first.png")

    def test_every_class_of_slot_gives_its_values(self) -> None:
        self.build_strictly(HERE / "probe", "probe")
        done = self.run_tool("probe/probe")
        self.assertEqual((done.stdout, done.stderr), ("", "0 wrong values with vulkan\n"))

    def test_shaders_reload(self) -> None:
        example = self.folder / "example"
        shutil.copytree(ROOT / "examples/sdl3", example)
        self.build_strictly(example, "strict")
        cube = self.enterContext(subprocess.Popen(
            ["strict/cube", "--watch", "watched.png"], cwd=self.folder, env=self.variables, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.addCleanup(cube.kill)
        lines: queue.Queue[str] = queue.Queue()
        reader = threading.Thread(target=lambda: [*map(lines.put, cube.stdout or ())])
        reader.start()

        def next_picture(log: str = "") -> bytes:
            saved = "saved watched.png, drawn with vulkan\n"
            printed = "".join(iter(lambda: lines.get(timeout=PATIENCE), saved))
            self.assertTrue(re.fullmatch(log, printed, re.DOTALL), printed)
            return (self.folder / "watched.png").read_bytes()

        def edit(name: str, old: str, new: str) -> None:
            shader, draft = example / "shaders" / name, example / "draft"
            self.assertIn(old, text := shader.read_text("utf-8"))
            draft.write_text(text.replace(old, new), "utf-8")
            draft.replace(shader)

        first = next_picture()
        self.assertIn("libVkLayer_khronos_validation", Path(f"/proc/{cube.pid}/maps").read_text("utf-8"))
        self.assertEqual(first, (self.folder / "first.png").read_bytes())

        edit("palette.wesl", "vec3(1.0, 0.55, 0.15)", "vec3(0.15, 1.0, 0.55)")
        green = next_picture()
        self.assertNotEqual(green, first)
        self.run_tool("strict/cube", "--save", "fresh.png")
        self.assertEqual(green, (self.folder / "fresh.png").read_bytes())

        stay = "; the old shaders stay\n"
        edit("palette.wesl", "vec3(0.15, 1.0, 0.55)", "orange")
        self.assertEqual(next_picture(r"\S*palette.wesl:3:14 error: .*'orange'.*" + stay), green)
        edit("palette.wesl", "orange", "vec3(1.0, 0.55, 0.15)")
        self.assertEqual(next_picture(), first)

        # The program would leave a new slot unbound.
        extra = "@group(3) @binding(0) var<storage> extra: f32;\n@fragment\nfn light(surface: Surface)"
        edit("scene.wesl", "@fragment\nfn light(surface: Surface) -> @location(0) vec4f {",
             extra + " -> @location(0) vec4f { _ = extra;")
        self.assertEqual(next_picture("'light' has other bindings.*" + stay), first)
        edit("scene.wesl", "_ = extra;", "if package::later::IS_DARK { discard; }")
        self.assertEqual(next_picture(r"\S*scene.wesl:\d+:\d+ error: .*" + stay), first)
        (example / "draft").write_text("const IS_DARK = true;", "utf-8")
        (example / "draft").replace(example / "shaders/later.wesl")
        self.assertNotIn(next_picture(), (first, green))

        cube.terminate()
        self.assertEqual(cube.wait(PATIENCE), 0)
        reader.join()
        self.assertEqual([*lines.queue], [])


if __name__ == "__main__":
    unittest.main()

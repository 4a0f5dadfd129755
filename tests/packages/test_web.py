"""The packed npm package, the playground and the WebGL2 example, after `make npm`."""

import gzip
import json
import os
import re
import shutil
import threading
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support import BUILD, HERE, ROOT, PackageTest

TOOLS = ROOT / "packaging/node_modules"
CHROMIUM = shutil.which("chromium") or "chromium is not on PATH"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: object) -> None:
        pass


class Web(PackageTest):
    def run_typescript(self, script: str, **variables: str) -> None:
        """Compiling the script tests the package's types too."""
        shutil.copy(HERE / script, self.folder)
        self.run_tool(TOOLS / ".bin/tsc", script, "--strict", "--module", "nodenext", "--target", "es2022",
                      "--typeRoots", TOOLS / "@types", "--types", "node")
        self.run_tool("node", script.replace(".mts", ".mjs"), given=b"", TINGE=str(BUILD / "tinge"),
                      **variables)

    def drive_chromium(self, script: str, site: Path, path: str = "") -> None:
        (self.folder / "node_modules").symlink_to(TOOLS)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                self.run_typescript(script, PAGE=f"http://127.0.0.1:{server.server_port}/{path}",
                                    CHROMIUM=CHROMIUM)
            finally:
                server.shutdown()

    def test_the_packed_package_agrees_with_the_command(self) -> None:
        self.install_package()
        manifest = json.loads((self.folder / "node_modules/tinge-wgsl/package.json").read_text())
        self.assertEqual(manifest["version"], self.run_tool(BUILD / "tinge", "--version").decode().split()[1])
        self.run_typescript("npm_package.mts")

    def test_the_playground_in_chromium(self) -> None:
        self.drive_chromium("playground.mts", BUILD, "playground/")

    def test_webgl2_draws_the_picture_that_vulkan_does(self) -> None:
        rings = ROOT / "examples/render/rings"
        shutil.copytree(ROOT / "examples/webgl2", self.folder, dirs_exist_ok=True)
        for stage, entry_point in ("vertex", "cover"), ("fragment", "shade"):
            self.run_tool(BUILD / "tinge", f"{rings}.wgsl", "-f", "glsl", "--target-env", "webgl2",
                          "-ep", entry_point, "-o", f"{stage}.glsl", f"--reflect={stage}.json")
        self.drive_chromium("webgl2.mts", self.folder)
        self.run_tool("cc", HERE / "compare_pictures.c", "-lpng", "-o", "compare_pictures")
        print(self.run_tool("./compare_pictures", f"{rings}.png", "drawn.png").decode(), end="")

    def test_a_vite_project_in_dev_and_production(self) -> None:
        shutil.copytree(HERE / "vite", self.folder, dirs_exist_ok=True)
        self.install_package()
        for tool in "@webgpu", "playwright-core":
            (self.folder / "node_modules" / tool).symlink_to(TOOLS / tool)
        (self.folder / "node_modules/vite").symlink_to(os.environ.get("TINGE_VITE", TOOLS / "vite"))
        names = (ROOT / "src/base/vocabulary.h").read_text().split("#define FORMAT_NAMES")[1].split("\n\n")[0]
        formats = [name for name in re.findall(r'"(\w+)"', names) if name != "r64uint"]
        self.assertIn("rg11b10ufloat", formats)
        (self.folder / "formats.ts").write_text(
            f'export const formats: import("tinge-wgsl").TexelFormat[] = {formats};')
        self.run_tool(TOOLS / ".bin/tsc", "app/main.ts", "plain/main.ts", "formats.ts", "--noEmit",
                      "--strict", "--module", "preserve", "--target", "es2022")
        self.run_typescript("vite.mts", CHROMIUM=CHROMIUM)

    def test_a_page_downloads_under_150_kilobytes_to_check_and_under_450_for_everything(self) -> None:
        for script, wasm, limit in ("check", "check", 150_000), ("index", "tinge", 450_000):
            code = self.run_tool(TOOLS / ".bin/esbuild", BUILD / f"npm/dist/{script}.js", "--bundle",
                                 "--minify", "--format=esm")
            binary = (BUILD / f"npm/dist/{wasm}.wasm").read_bytes()
            sizes = [len(gzip.compress(part)) for part in (code, binary)]
            print(f"gzipped, {script}.js has {sizes[0]} bytes, and {wasm}.wasm {sizes[1]}")
            self.assertLess(sum(sizes), limit)


if __name__ == "__main__":
    unittest.main()

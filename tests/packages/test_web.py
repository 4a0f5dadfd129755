"""The packed npm package and the playground, after `make npm`."""

import gzip
import json
import shutil
import threading
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from support import BUILD, HERE, ROOT, PackageTest, artifact

TOOLS = ROOT / "packaging/node_modules"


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

    def test_the_packed_package_agrees_with_the_command(self) -> None:
        self.run_tool("npm", "install", "--offline", "--prefix", ".", artifact("tinge-wgsl-*.tgz"))
        manifest = json.loads((self.folder / "node_modules/tinge-wgsl/package.json").read_text())
        self.assertEqual(manifest["version"], self.run_tool(BUILD / "tinge", "--version").decode().split()[1])
        self.run_typescript("npm_package.mts")

    def test_the_playground_in_chromium(self) -> None:
        (self.folder / "node_modules").symlink_to(TOOLS)
        handler = partial(QuietHandler, directory=BUILD / "playground")
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                self.run_typescript("playground.mts", PLAYGROUND=f"http://127.0.0.1:{server.server_port}/",
                                    CHROMIUM=shutil.which("chromium") or "chromium is not on PATH")
            finally:
                server.shutdown()

    def test_the_wasm_is_under_200_kilobytes_gzipped(self) -> None:
        size = len(gzip.compress((BUILD / "npm/dist/tinge.wasm").read_bytes()))
        print(f"the gzipped wasm has {size} bytes")
        self.assertLess(size, 200_000)


if __name__ == "__main__":
    unittest.main()

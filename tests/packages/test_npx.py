"""What `tinge-wgsl` does beyond tests/command: projects, and Node's ways with pipes."""

import json
import os
import subprocess
import unittest

from support import BUILD, PackageTest

MAIN = "@compute @workgroup_size(%s) fn main() {}"


class Npx(PackageTest):
    def setUp(self) -> None:
        super().setUp()
        self.command = BUILD / "npm/dist/bin.js"

    def write(self, files: dict[str, object]) -> None:
        for name, contents in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes((contents if isinstance(contents, str) else json.dumps(contents)).encode())

    def size_of(self, *arguments: str) -> object:
        reflection = json.loads(self.run_tool(self.command, "--reflect", *arguments))
        return reflection["entry_points"][0]["workgroup_size"]

    def complaint(self, *arguments: str) -> str:
        done = subprocess.run([self.command, *arguments], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 2, done.stderr)
        return done.stderr

    def test_npx_gives_the_native_commands_module(self) -> None:
        self.install_package()
        self.run_tool("npx", "--offline", "tinge-wgsl", "kernel.wgsl", "--overrides", "width=8", "-o=a.spv")
        self.assertEqual((self.folder / "a.spv").read_bytes(), self.module)

    def test_a_manifest_names_the_root_and_the_dependencies(self) -> None:
        self.write({
            "app/wesl.toml": '\ufeffroot = "gpu"\r\n[dependencies]\r\nnear = { path = "../near" }\r\n'
                             'cute = { package = "@far/a-b" }',
            "app/gpu/deep/main.wesl": MAIN % "package::own::x, near::y, cute::z",
            "app/gpu/own.wesl": "const x = 2;",
            "near/wesl.toml": '[package]\nroot = "."',
            "near/package.wesl": "const y = 3;",
            "node_modules/@far/a-b/wesl.toml": "",
            "node_modules/@far/a-b/package.json": {"name": "@far/a-b"},
            "node_modules/@far/a-b/shaders/package.wesl": "const z = far__a_b::inner::z;",
            "node_modules/@far/a-b/shaders/inner.wesl": "const z = 4;",
            "mine/package.wesl": "const y = 5;"})
        main = "app/gpu/deep/main.wesl"
        self.assertEqual(self.size_of(main), [2, 3, 4])
        self.assertEqual(self.size_of(main, "--package", "near=mine"), [2, 5, 4])
        self.run_tool(self.command, main, "-o", "a.spv", "--depfile", "a.d")
        listed = {*(self.folder / "a.d").read_text().split()}
        self.assertLessEqual({"app/wesl.toml", "near/package.wesl"}, listed)

    def test_each_input_has_its_own_project(self) -> None:
        for name, size in ("a", 2), ("b", 3):
            self.write({f"{name}/package.json": {}, f"{name}/shaders/size.wesl": f"const x = {size};",
                        f"{name}/shaders/in/{name}.wesl": MAIN % "package::size::x"})
        self.run_tool(self.command, "a/shaders/in/a.wesl", "b/shaders/in/b.wesl", "--reflect",
                      "--output-dir=out")
        self.assertEqual([json.loads((self.folder / f"out/{name}.json").read_text())["entry_points"][0]
                          ["workgroup_size"][0] for name in "ab"], [2, 3])

    def test_bundles_are_read_and_never_run(self) -> None:
        self.write({
            "package.json": {"name": "noise_wgsl",
                             "devDependencies": {"noise-wgsl": "1", "plain": "1", "no": "1"}},
            "shaders/main.wesl": MAIN % "noise_wgsl::x, noise_wgsl::a::b::y",
            "node_modules/plain/package.json": "not even JSON",
            "node_modules/noise-wgsl/package.json": {"dependencies": {"seeds": "1"}},
            "node_modules/noise-wgsl/dist/weslBundle.js": r"""process.exit(9); // "lib.wgsl": "const x = 1;"
                export const weslBundle = { modules: {
                    "./lib.wgsl": '// "it\'s"\nconst x = 2;', "../../escape.wesl": "" } };""",
            "node_modules/noise-wgsl/dist/a/b/weslBundle.js":
                r'export default { modules: { "a/b.wesl": "const y = seeds::\u00e9;" } };',
            "node_modules/noise-wgsl/node_modules/seeds/wesl.toml": "",
            "node_modules/noise-wgsl/node_modules/seeds/shaders/package.wgsl": "const é = 3;"})
        self.assertEqual(self.size_of("shaders/main.wesl"), [2, 3, 1])
        self.assertEqual(list(self.folder.glob("**/escape.wesl")), [])
        bundle = "node_modules/noise-wgsl/dist/weslBundle.js"
        self.write({bundle: 'export default { modules: { "lib.wesl": "const x = 7;" } };'})
        self.assertEqual(self.size_of("shaders/main.wesl"), [7, 3, 1])
        self.write({bundle: "export default { modules: computed() };"})
        self.assertIn(f"{bundle}: error: cannot read the bundle", self.complaint("shaders/main.wesl"))

    def test_a_wrong_manifest_is_named(self) -> None:
        self.write({"main.wesl": "const a = 1;\n", "a/wesl.toml": 'dependencies = { b = { path = "../c" } }',
                    "b/wesl.toml": "", "c/wesl.toml": ""})
        for manifest, wanted in {
            "\nroot = ?": "line 2, column 8: ",
            "root = 1": "'root' must be a string",
            'root = "C:/shaders"': "'root' must be a relative path",
            'root = "absent"': "absent is not a folder",
            'package-manager = "pip"': "'package-manager' must be",
            "dependencies = []": "'dependencies' must be a table",
            'dependencies = { a = "1.0" }': "'a' must be {}, ",
            "dependencies = { super = {} }": "'super' cannot name a package",
            "dependencies = { absent = {} }": "there is no node_modules/absent",
            'dependencies = { a = { path = "absent" } }': "the dependency 'a' has no wesl.toml",
            'dependencies = { a = { path = "a" }, b = { path = "b" } }': "'b' is already ",
        }.items():
            with self.subTest(manifest):
                self.write({"wesl.toml": manifest})
                said = self.complaint("main.wesl", "--parse-only")
                self.assertIn("wesl.toml: error: ", said)
                self.assertIn(wanted, said)
        self.run_tool(self.command, "main.wesl", "--check-format")

    def test_pipes_may_be_non_blocking(self) -> None:
        source = "".join(f"const name_{i} = {i};\n" for i in range(20_000)).encode()
        (given, giver), (taker, taken) = os.pipe(), os.pipe()
        os.set_blocking(given, False)
        os.set_blocking(taken, False)
        with subprocess.Popen([self.command, "--in-place", "-"], stdin=given, stdout=taken):
            os.close(given)
            os.close(taken)
            with open(giver, "wb") as pipe:
                pipe.write(source)
            with open(taker, "rb", buffering=0) as answer:
                self.assertEqual(b"".join(iter(lambda: answer.read(100), b"")), source)


if __name__ == "__main__":
    unittest.main()

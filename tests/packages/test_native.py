"""Every way to get the C library, after `make dist`. Each must give the words that the command gives."""

import json
import re
import shutil
import unittest
from pathlib import Path

from support import BUILD, ROOT, PackageTest, artifact

# A string from each of the writers, and from what they share.
MARKS_OF_TEXT = [b"ByteAddressBuffer", b"metal_stdlib", b"precision highp", b"there is no slot left",
                 b"cannot be written in WGSL"]


class Packages(PackageTest):
    def install(self) -> Path:
        """The prefix is moved afterwards, so that nothing can depend on where it was."""
        self.run_tool("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "prefix")

    def check_program(self, program: str, **variables: str) -> None:
        self.assertEqual(self.run_tool(program, given=self.source, **variables), self.module)

    def check_cmake_project(self, *definitions: str) -> None:
        self.run_tool("cmake", "-S", ".", "-B", "out", *definitions)
        self.run_tool("cmake", "--build", "out", "--parallel", "2")
        self.check_program("out/consumer")
        self.assertEqual((self.folder / "out/spirv/kernel.spv").read_bytes(), self.module)
        self.assertEqual((self.folder / "out/text/kernel.main.metal").read_bytes(),
                         self.compile_kernel(BUILD / "tinge", "-f", "msl"))

    def check_pkg_config(self, prefix: Path, *compiler: str) -> None:
        description, = prefix.rglob("tinge.pc")
        flags = self.run_tool("pkg-config", "--cflags", "--libs", "tinge",
                              PKG_CONFIG_PATH=str(description.parent))
        self.compile_kernel(prefix / "bin/tinge", "-o", "kernel.h")
        self.run_tool(*compiler, "-Wall", "-pedantic", "-Werror", "main.c", *flags.decode().split())
        self.check_program("./a.out", LD_LIBRARY_PATH=str(description.parents[1]))

    def test_pkg_config_from_c_and_cxx_shared_and_static(self) -> None:
        prefix = self.install()
        for compiler in ("cc -std=c99", "cc -static", "c++ -std=c++11 -x c++"):
            with self.subTest(compiler):
                self.check_pkg_config(prefix, *compiler.split())

    def test_find_package(self) -> None:
        prefix = self.install()
        for library in ("tinge::tinge", "tinge::shared"):
            with self.subTest(library):
                self.check_cmake_project(f"-DCMAKE_PREFIX_PATH={prefix}", f"-DLIBRARY={library}")

    def test_a_changed_shader_is_compiled_again(self) -> None:
        self.check_cmake_project(f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.source = self.source.replace(b"*=", b"+=")
        (self.folder / "kernel.wgsl").write_bytes(self.source)
        self.module = self.compile_kernel(BUILD / "tinge", "-f", "spirv")
        self.check_cmake_project()

    def test_fetch_content(self) -> None:
        commit = self.run_tool("git", "-C", ROOT, "rev-parse", "HEAD").decode().strip()
        self.check_cmake_project(f"-DTINGE_GIT={ROOT.as_uri()}", f"-DTINGE_COMMIT={commit}")

    def test_add_subdirectory_from_the_tarball(self) -> None:
        self.run_tool("tar", "-xf", artifact("tinge-*.tar.gz"))
        sources, = self.folder.glob("tinge-*")
        self.check_cmake_project(f"-DTINGE_FOLDER={sources}")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (self.folder / "out/CMakeCache.txt").read_text())

    def test_meson_subproject(self) -> None:
        (self.folder / "subprojects").mkdir()
        (self.folder / "subprojects/tinge").symlink_to(ROOT)
        self.run_tool("meson", "setup", "out", "--buildtype=plain", "--werror")
        self.run_tool("meson", "compile", "-C", "out")
        self.check_program("out/consumer")
        self.assertNotIn(MARKS_OF_TEXT[0], (self.folder / "out/consumer").read_bytes())
        self.assertEqual(self.compile_kernel(self.folder / "out/subprojects/tinge/cli/tinge", "-f", "msl"),
                         self.compile_kernel(BUILD / "tinge", "-f", "msl"))
        subproject, = json.loads(self.run_tool("meson", "introspect", "--projectinfo", "out"))["subprojects"]
        self.assertIn(f"tinge {subproject['version']} ", self.run_tool(BUILD / "tinge", "--version").decode())

    def test_debian_package(self) -> None:
        package = artifact("tinge_*.deb")
        self.assertRegex(self.run_tool("apt-get", "install", "--simulate", package),
                         b"Inst tinge|newest version")
        self.run_tool("dpkg-deb", "--extract", package, "root")
        self.check_pkg_config(self.folder / "root/usr", "cc")
        manual = self.run_tool("man", "-l", "root/usr/share/man/man1/tinge.1.gz", LC_ALL="C")
        self.assertIn(b"--overrides", manual)

    def test_drop_in_builds_with_no_flags(self) -> None:
        shutil.copytree(artifact("drop-in"), self.folder, dirs_exist_ok=True)
        self.compile_kernel(BUILD / "tinge", "-o", "kernel.h")
        for compiler in ("gcc", "clang"):
            with self.subTest(compiler):
                self.run_tool(compiler, "-c", "tinge.c")
                self.run_tool(compiler, "-I.", "main.c", "tinge.o", "-lm")
                self.check_program("./a.out")


class Library(PackageTest):
    def test_the_symbols_are_the_headers(self) -> None:
        header = (ROOT / "include/tinge.h").read_text()
        declared = re.findall(r"^TINGE_API [^(]*\b(tinge_\w+)\(", header, re.M)
        for listing, library, wanted in (("--dynamic", "libtinge.so", declared),
                                         ("-g", "libtinge.a", [*declared, "tinge_internal_text_call",
                                                               "tinge_internal_read_call"])):
            symbols = self.run_tool("nm", "--defined-only", listing, BUILD / library).decode()
            self.assertCountEqual(re.findall(r"^\w+ \w (\S+)$", symbols, re.M), wanted)

    def test_a_program_that_writes_only_spirv_links_no_other_language(self) -> None:
        def marks_in(program: Path) -> list[bytes]:
            return [mark for mark in MARKS_OF_TEXT if mark in program.read_bytes()]

        self.assertEqual(marks_in(BUILD / "tinge"), MARKS_OF_TEXT)
        self.compile_kernel(BUILD / "tinge", "-o", "kernel.h")
        drop_in = artifact("drop-in")
        for library in ([f"{BUILD}/libtinge.a"], ["-DTINGE_NO_TEXT", f"{drop_in}/tinge.c"]):
            self.run_tool("cc", "-I.", f"-I{drop_in}", "main.c", *library, "-lm")
            self.assertEqual(self.run_tool("./a.out", given=self.source), self.module)
            self.assertEqual(marks_in(self.folder / "a.out"), [])

    def test_each_define_leaves_its_calls_out_of_the_drop_in(self) -> None:
        calls = {"READER": "read_spirv", "TEXT": "write_text", "WGSL": "format_wgsl", "TOOLS": "ask"}
        for part, call in calls.items():
            self.run_tool("cc", "-fPIC", "-Wall", "-Werror", f"-DTINGE_NO_{part}", "-c",
                          artifact("drop-in") / "tinge.c")
            defined = self.run_tool("nm", "--defined-only", "-g", "tinge.o").decode().split()
            self.assertNotIn(f"tinge_{call}", defined)
            self.assertIn("tinge_compile", defined)
            self.run_tool("cc", "-shared", "-Wl,--no-undefined", "tinge.o", "-lm")

    def test_a_linker_can_leave_the_listing_and_wesl_out(self) -> None:
        self.assertIn(b" print_code", self.run_tool("nm", BUILD / "libtinge.a"))
        self.compile_kernel(BUILD / "tinge", "-o", "kernel.h")
        self.run_tool("cc", "-I.", f"-I{artifact('drop-in')}", "main.c", BUILD / "libtinge.a", "-lm",
                      "-Wl,--gc-sections")
        self.assertNotIn(b" print_code", self.run_tool("nm", "a.out"))
        self.assertIn(b" link_program", self.run_tool("nm", BUILD / "libtinge.a"))
        self.assertNotRegex(self.run_tool("nm", "a.out"), b" link_program| outline_wesl")

    def test_it_needs_only_libc_and_libm_and_never_exits_or_prints(self) -> None:
        needed = re.findall(r"NEEDED +(\w+)", self.run_tool("objdump", "-p", BUILD / "libtinge.so").decode())
        self.assertCountEqual(needed, ["libc", "libm"])
        called = self.run_tool("nm", "--undefined-only", BUILD / "libtinge.a").decode()
        self.assertIn("realloc", called)
        self.assertNotRegex(called, r"\b_*(exit|abort|assert_fail|v?f?printf|f?puts|f?write|stderr)(_chk)?\b")

    def test_it_has_no_mutable_globals(self) -> None:
        sections = self.run_tool("size", "-A", BUILD / "libtinge.a").decode()
        sizes = re.findall(r"^\.t?(?:bss|data(?!\.rel\.ro))\S* +(\d+)", sections, re.M)
        self.assertEqual(set(sizes), {"0"})

    def test_it_is_under_1100_kilobytes(self) -> None:
        self.run_tool("strip", BUILD / "libtinge.so", "-o", "stripped.so")
        size = (self.folder / "stripped.so").stat().st_size
        print(f"the stripped shared library has {size} bytes")
        self.assertLess(size, 1_100_000)

    def test_what_spirv_needs_is_under_550_kilobytes(self) -> None:
        (self.folder / "spirv.c").write_text(
            '#include <tinge.h>\nint main(void) { return tinge_compile("", 0, 0, 0)->status; }')
        self.run_tool("gcc", "-I", ROOT / "include", "spirv.c", BUILD / "libtinge.a", "-lm",
                      "-Wl,--gc-sections", "-o", "spirv")
        size, = re.findall(r"(\d+)\s+\w+\s+spirv$", self.run_tool("size", "spirv").decode())
        print(f"a program that only writes SPIR-V has {size} bytes")
        self.assertLess(int(size), 550_000)


if __name__ == "__main__":
    unittest.main()

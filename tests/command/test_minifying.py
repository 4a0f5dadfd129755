"""What the minifier writes. That it also means the same is tested by running it: see tests/run."""

import json
import unittest

from harness import CommandTest

START = "@compute@workgroup_size(1)fn main(){"


class Minifying(CommandTest):
    def minified(self, source: str, *flags: str) -> str:
        return self.tinge("-", "--minify", "--validate", *flags, input=source.encode()).stdout.decode()

    def expect(self, stored: str, *pairs: tuple[str, str], before: str = "") -> None:
        """Each pair is the body of `main`, and what becomes of it. Its buffer `o` is always shown as Z."""
        for body, wanted in pairs:
            with self.subTest(body):
                text = self.minified(f"{before} @group(0) @binding(0) var<storage, read_write> o: {stored};"
                                     f"@compute @workgroup_size(1) fn main() {{ {body} }}")
                name = text.partition("read_write>")[2].partition(":")[0]
                swapped = str.maketrans(name + "Z", "Z" + name)
                self.assertEqual(text.partition(START)[2][:-1].translate(swapped), wanted)

    def test_numbers(self) -> None:
        self.expect("f32", ("o = 1.0;", "Z=1;"), ("o = 0.50f;", "Z=.5;"), ("o = 1000.0;", "Z=1e3;"),
                    ("o = 0.00001;", "Z=1e-5;"), ("o = -0.0;", "Z=-0.;"), ("o = 1.0 / 3.0;", "Z=.33333334;"),
                    ("o = 0x1.fffffep127;", "Z=34028234e31;"), ("o = 0x1p-149;", "Z=1e-45;"),
                    ("o = o - -2.0;", "Z-=-2;"), ("o = 1.0 - -o;", "Z=1- -Z;"))
        self.expect("u32", ("o = 0xffu;", "Z=255;"), ("o = 0xffffffffu;", "Z=~0u;"),
                    ("o = 1u << o;", "Z=1u<<Z;"), ("o = select(1u, 2u, o == 3u);", "Z=select(1u,2,Z==3);"),
                    ("o = extractBits(9u, o, 2u);", "Z=extractBits(9u,Z,2);"))
        self.expect("i32", ("o = -2147483647 - 1;", "Z=-2147483648;"))

    def test_an_f16_is_never_written_too_low(self) -> None:
        self.expect("f16", ("o = 0.300048828125h;", "Z=.3001;"), ("o = 65504.0h;", "Z=65504;"),
                    before="enable f16;")

    def test_vectors(self) -> None:
        self.expect("vec3<f32>", ("o = vec3<f32>(0.0, 0.0, 0.0);", "Z=vec3();"),
                    ("o = vec3<f32>(o.x, o.x, o.x);", "Z=vec3(Z.x);"), ("o = o * vec3f(2.0);", "Z*=2;"),
                    ("o = vec3f(o.b, o.r, 1.0);", "Z=vec3(Z.zx,1);"), ("o = -vec3f(o.xyz);", "Z=-Z;"),
                    ("o[1] = o[2];", "Z.y=Z.z;"), ("o = vec3f(vec3i(o));", "Z=vec3f(vec3i(Z));"))

    def test_parentheses(self) -> None:
        self.expect("vec4i", ("o.x = (o.y * o.z) + (o.w);", "Z.x=Z.y*Z.z+Z.w;"),
                    ("o.x = o.y - (o.z - o.w);", "Z.x=Z.y-(Z.z-Z.w);"),
                    ("o.x = o.y * (o.z / o.w);", "Z.x=Z.z/Z.w*Z.y;"),
                    ("o.x = (o.y & o.z) | o.w;", "Z.x=(Z.y&Z.z)|Z.w;"),
                    ("o.x = i32(all(vec2(o.x < o.y, (o.z > o.w))));",
                     "Z.x=i32(all(vec2(Z.x<Z.y,(Z.z>Z.w))));"),
                    ("if o.x < (o.y >> 1) { o.x = 0; }", "if Z.x<(Z.y>>1){Z.x=0;}"))

    def test_updates(self) -> None:
        self.expect("i32", ("o = o + 1;", "Z++;"), ("o -= 1;", "Z--;"), ("o = 3 * o;", "Z*=3;"),
                    ("o = 3 - o;", "Z=3-Z;"), ("let p = &o; *p = 2;", "Z=2;"))

    def test_a_value_moves_unless_a_write_is_in_the_way(self) -> None:
        self.expect("vec4i", ("let a = o.x * 2; let b = a + 3; o.y = b;", "Z.y=Z.x*2+3;"),
                    ("let a = o.x * 2; o.x = 5; o.y = a;", "var a=Z.x*2;Z.x=5;Z.y=a;"),
                    ("let a = o.x * 2; while o.y < a { o.z = 1; }", "var a=Z.x*2;while Z.y<a{Z.z=1;}"))
        self.expect("i32", ("let a = f(); o = a;", "var a=Y();Z=a;"),
                    ("let a = f(); if a > 0 { o = 2; }", "if Y()>0{Z=2;}"),
                    ("let a = f(); if o > 0 { o = a; }", "var a=Y();if Z>0{Z=a;}"), ("let a = f();", "Y();"),
                    before="@must_use fn f() -> i32 { o++; return o; }")

    def test_a_constant_let_stays_where_its_value_would_be_refused(self) -> None:
        self.expect("array<i32, 4>", ("let n = 2; o[0] = o[1] / n;", "Z[0]=Z[1]/2;"),
                    ("let n = 0; o[0] = o[1] / n;", "var a=0;Z[0]=Z[1]/a;"),
                    ("let n = 9; o[n] = 1;", "var a=9;Z[a]=1;"),
                    ("let n = 3e38; o[0] = i32(n * 2);", "var a=3e38;Z[0]=i32(a*2);"))

    def test_a_local_takes_over_a_variable_that_is_done_with(self) -> None:
        self.expect("i32", ("let a = o; o = a * a; let b = o; o = b * b;", "var a=Z;Z=a*a;a=Z;Z=a*a;"),
                    ("let a = o; while o < a { let b = o; o = b * b; }", "var a=Z;while Z<a{var b=Z;Z=b*b;}"))

    def test_control_flow(self) -> None:
        self.expect("i32", ("if (o == 1) { return; } else { { o = 2; } } return;", "if Z==1{return;}Z=2;"),
                    ("if o == 1 { o = 3; } else { if o == 2 { o = 4; } else {} }",
                     "if Z==1{Z=3;}else if Z==2{Z=4;}"),
                    ("switch (o) { case 1i, 2i: { o = 0; break; } default: { break; } }",
                     "switch Z{case 1,2{Z=0;}default{}}"),
                    ("const_assert 1 < 2; for (var i: i32 = 0; i < o; i = i + 1) { continue; }",
                     "for(var a=0;a<Z;a++){}"))

    def test_a_statement_keeps_its_diagnostic_filter(self) -> None:
        off = "@diagnostic(off,derivative_uniformity)"
        self.expect("i32", (off + " { o = 1; } o = 2;", off + "{Z=1;}Z=2;"),
                    (off + " if o > 1 { return; } else { o = 1; }", off + "if Z>1{return;}else{Z=1;}"))

    def test_what_is_not_used_goes_but_static_use_stays(self) -> None:
        self.expect("i32", ("var a = 1; let b = a * 2; let c = o + 1;", "_=Z+1;"))
        self.assertEqual(self.minified("requires pointer_composite_access; struct S { a: f32 } fn f() {} "
                                       "const c = 1;"
                                       "@group(0) @binding(0) var<uniform> u: S; override spare: f32 = 2.0;"
                                       "@compute @workgroup_size(1, 1, 1) fn main() {}"),
                         "override spare=2.;" + START + "}")

    def test_attributes_that_say_nothing_go(self) -> None:
        self.assertEqual(self.minified(
            "struct V { @builtin(position) @size(16) p: vec4f, @location(0) @interpolate(perspective, "
            "center) a: f32,"
            "@location(1) @interpolate(flat, first) @align(16) b: u32 } "
            "@vertex fn main() -> V { return V(); }"),
            "struct Z{@builtin(position)a:vec4f,@location(0)b:f32,@location(1)@interpolate(flat)@align(16)"
            "c:u32}"
            "@vertex fn main()->Z{return Z();}")

    def test_what_is_repeated_gets_a_name(self) -> None:
        text = self.minified("@fragment fn main(@location(0) v: vec4<f32>) -> @location(0) vec4<f32> {"
                             "return vec4<f32>(vec4<i32>(v * 0.1234567)) * 0.1234567 + 0.1234567 + "
                             "vec4<f32>(vec4<u32>(v)); }")
        self.assertRegex(text, r"alias (\w)=vec4f;.*a:\1\)->@location\(0\)\1\{")
        self.assertRegex(text, r"const (\w)=.1234567;.*a\*\1\)\)\*\1\+\1\+")

    def test_pointers_are_only_looked_through_where_the_browser_can(self) -> None:
        source = "fn f(p: ptr<function, vec2f>) { (*p).x = 1; } " \
                 "@compute @workgroup_size(1) fn main() { var v: vec2f; f(&v); }"
        self.assertIn("{a.x=1;}", self.minified(source))
        self.assertIn("{(*a).x=1;}", self.minified(source, "--language-features="))

    def test_a_name_that_stays_may_hide_a_type(self) -> None:
        self.assertEqual(self.minified("override vec2f = 1; "
                                       "@compute @workgroup_size(1) fn main() { _ = vec2<f32>(); }"),
                         "override vec2f=1;" + START + "_=vec2<f32>();}")

    def test_a_constant_that_only_chrome_takes_keeps_what_it_names(self) -> None:
        body = "let x=f();const a=false&&x>0;}"
        text = self.minified("var<private> p: i32; fn f() -> i32 { p++; return 1; }" + START + body)
        self.assertTrue(text.endswith(body), text)

    def test_a_binding_array_that_needs_a_length_keeps_its_name(self) -> None:
        source = "@group(0) @binding(0) var all: binding_array<sampler>;" + START + "_ = all[0]; }"
        self.assertIn("var all:binding_array<sampler>;", self.minified(source, "--wgpu"))

    # ---- Options ----

    SOURCE = """// The licence.

struct Light { color: vec3f, range: f32 }
@group(0) @binding(0) var<uniform> light: Light;
override gain = 1.0;
@id(7) override count: u32; // how many
const unused = vec2(1.0, 2.0);

// Only for painting.
@fragment
fn paint() -> @location(0) f32 {
    return light.range * gain;
}

@compute @workgroup_size(64 / count)
fn work() {}
"""

    def test_kept_names(self) -> None:
        self.assertIn("struct Z{a:vec3f,range:f32}@group(0)@binding(0)var<uniform>light:Z;",
                      self.minified(self.SOURCE, "--keep-names", "light, range"))
        text = self.minified(self.SOURCE, "--keep-names", "Light,unused")
        self.assertIn("struct Light{color:vec3f,range:f32}", text)
        self.assertIn("const unused=vec2(1.,2);", text)
        self.assertIn("warning: there is no 'lihgt' to keep; did you mean 'light'?",
                      self.complaint("-", "--minify", "--keep-names=lihgt", status=0,
                                     input=self.SOURCE.encode()))

    def test_no_new_name_is_a_kept_or_reserved_one(self) -> None:
        functions = "".join(f"fn f{i}() {{}}" for i in range(4000))
        calls = "".join(f"f{i}();" for i in range(4000))
        text = self.minified(f"override Z = 1; override ab = 2; {functions} "
                             f"@compute @workgroup_size(1) fn a() {{ {calls} }}")
        self.assertEqual(text.count("fn "), 4001)

    def test_reflection_gives_the_new_names(self) -> None:
        self.write("a.wgsl", self.SOURCE)
        self.tinge("a.wgsl", "--minify", "-o", "b.wgsl", "--reflect=a.json")
        rows = json.loads(self.read("a.json"))["new_names"]
        names = {(row.get("struct"), row["name"]): row["new_name"] for row in rows}
        self.assertEqual(names[None, "paint"], "paint")
        self.assertNotIn((None, "unused"), names)
        self.assertIn(f"return {names[None, 'light']}.{names['Light', 'range']}*gain;".encode(),
                      self.read("b.wgsl"))

    def test_one_entry_point_with_constants(self) -> None:
        flags = ["--entry-point", "work", "--overrides", "7=16"]
        self.assertEqual(self.minified(self.SOURCE, *flags),
                         "override gain=1.;@compute@workgroup_size(4)fn work(){}")
        self.assertEqual(self.tinge("-", "-f", "wgsl", *flags, input=self.SOURCE.encode()).stdout.decode(),
                         "// The licence.\n\noverride gain = 1.0;\nconst count = 16u; // how many\n\n"
                         "@compute @workgroup_size(64 / count)\nfn work() {}\n")

    def test_a_given_value_is_refused_where_it_is_used(self) -> None:
        source = self.SOURCE.encode()
        self.assertIn("<stdin>:15:31 error: ",
                      self.complaint("-", "--minify", "--ep=work", "--overrides=count=0", status=1,
                                     input=source))
        self.tinge("-", "--minify", "--ep=paint", "--overrides=count=0", input=source)
        self.assertIn("did you mean 'work'?",
                      self.complaint("-", "--minify", "--ep=wrok", status=1, input=source))

    def test_a_source_without_an_entry_point_gets_a_warning(self) -> None:
        done = self.tinge("-", "--minify", input=b"fn f() {}")
        self.assertEqual(done.stdout, b"")
        self.assertIn(b"no entry point", done.stderr)

    def test_a_c_header_embeds_it(self) -> None:
        self.tinge("a.wgsl", "--minify", "-o", "a.h")
        self.assertIn(b"a_wgsl", self.read("a.h"))


if __name__ == "__main__":
    unittest.main()

"""host.py TARGET: serves the requests of host.c, with the outside tools in the folder $TINGE_TOOLS.

Those tools hold Microsoft's compilers and the model of Metal. A message is a count of fields, then each
field's size and bytes. An answer's first field is a complaint, or empty.
"""

import importlib
import os
import struct
import sys
from collections.abc import Iterator
from typing import Any

import dxc_output

if "TINGE_TOOLS" not in os.environ:
    sys.exit("HLSL and MSL run only with the outside tools: name their folder in $TINGE_TOOLS")
sys.path.append(os.environ["TINGE_TOOLS"])
execution, hlsl, msl, program = map(importlib.import_module, ("execution", "hlsl", "msl", "program"))

# Direct3D's layout of constant buffers, and its meanings for SV_VertexID, SV_InstanceID and SV_Position.
# The validation layer validates the words, so DXC need not.
AS_DIRECT3D = ["-spirv", "-Vd", "-fspv-target-env=vulkan1.3", "-fvk-use-dx-layout", "-fvk-use-dx-position-w",
               "-fvk-support-nonzero-base-vertex", "-fvk-support-nonzero-base-instance"]


def numbers(field: bytes) -> tuple[int, ...]:
    return tuple(map(int, field.split()))


class Request:
    def __init__(self, fields: list[bytes]) -> None:
        self.action, self.stage, self.function, self.version, self.flags = map(bytes.decode, fields[:5])
        self.text = fields[6].decode()
        self.program = program.Program(self.text, self.stage, self.function, numbers(fields[5]), ())
        self.rest = fields[7:]


def validate(target: Any, request: Request) -> list[bytes]:
    if complaint := target.validate(request.program):
        raise execution.RunError(complaint)
    return []


def dispatch(target: Any, request: Request) -> list[bytes]:
    groups, *rest = request.rest
    buffers = []
    for place, contents in zip(rest[::2], rest[1::2]):
        is_uniform, is_read_only, space, index = numbers(place)
        kind = "uniform-buffer" if is_uniform else "storage-buffer"
        buffers.append((program.Slot("resource", kind, None, space, index, bool(is_read_only), None),
                        execution.Buffer(space, index, bool(is_uniform), contents, (0, len(contents)))))
    return list(target.dispatch(request.program, numbers(groups), buffers))


def translate(dxc: Any, request: Request) -> list[bytes]:
    """Only with the shader model and flags that reflection names. The text must give DXIL too."""
    profile = f"{hlsl.STAGES[request.stage]}_{'_'.join(request.version)}"
    arguments = ["-T", profile, "-E", request.function, "-HV", "2021", *request.flags.split()]
    varyings = dxc_output.varyings(dxc.compile(True, arguments, request.text), request.stage)
    for register in request.rest:
        arguments += ["-fvk-bind-register", *register.decode().split(), "0"]
    module = dxc.compile(True, arguments + AS_DIRECT3D, dxc_output.without_formats(request.text))
    module = dxc_output.as_direct3d_binds(execution.soil_variables(module), request.stage,
                                          blends_two_sources=request.action == "translate for two sources")
    return [module, varyings.encode(), *map(str.encode, dxc_output.rare_features(module))]


def read_size() -> int:
    return int.from_bytes(sys.stdin.buffer.read(4), sys.byteorder)


def requests() -> Iterator[Request]:
    while count := read_size():
        yield Request([sys.stdin.buffer.read(read_size()) for _ in range(count)])


def main(name: str) -> None:
    (msl if name == "metal" else hlsl).install()
    target = msl.Msl() if name == "metal" else hlsl._Host() if name == "d3d12" else hlsl.Hlsl(name)
    actions = {"validate": validate, "dispatch": dispatch, "translate": translate}
    for request in requests():
        try:
            fields = [b"", *actions[request.action.split()[0]](target, request)]
        except execution.RunError as error:
            fields = [str(error).encode()]
        sys.stdout.buffer.write(struct.pack("=I", len(fields)))
        sys.stdout.buffer.writelines(struct.pack("=I", len(field)) + field for field in fields)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])

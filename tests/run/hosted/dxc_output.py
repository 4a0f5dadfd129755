"""Reads DXC's DXIL, and edits its SPIR-V so that Vulkan treats the shader as Direct3D would."""

import re
import struct

Instruction = list[int]  # an opcode and its operands

NAME, ENTRY_POINT, CAPABILITY, TYPE_FLOAT, TYPE_POINTER, CONSTANT = 5, 15, 17, 22, 32, 43
FUNCTION, VARIABLE, STORE, DECORATE, RETURN = 54, 59, 62, 71, 253
BUILT_IN, LOCATION, INDEX = 11, 30, 32
OUTPUT, POINT_SIZE, FLOAT_ONE = 3, 1, 0x3f800000
HEADER_WORDS, ID_BOUND = 5, 3

# A texture of scalars is for atomics, which need the format that DXC guesses.
HAS_FORMAT = re.compile(r"\b(?:globallycoherent )?(?:RWTexture\w+|RWBuffer|Buffer)"
                        r"<(?!u?int>|uint64_t>)[^>]*> ?\w+ ?:")
RARE_FEATURES = {  # and extensions, by capability
    10: "shaderFloat64", 12: "shaderSharedInt64Atomics", 4436: "storageInputOutput16", 4439: "multiview",
    4472: "rayQuery accelerationStructure bufferDeviceAddress VK_KHR_ray_query VK_KHR_acceleration_structure "
          "VK_KHR_deferred_host_operations",
    5016: "shaderImageInt64Atomics VK_EXT_shader_image_atomic_int64", 5284: "fragmentShaderBarycentric",
    5302: "runtimeDescriptorArray", 5306: "shaderUniformBufferArrayNonUniformIndexing",
    5308: "shaderStorageBufferArrayNonUniformIndexing", 5309: "shaderStorageImageArrayNonUniformIndexing"}
LAST_LINKED_VALUE = 2  # of D3D_NAME: what the shader names itself, the position, and clip distances


def varyings(container: bytes, stage: str) -> str:
    """A line for each output of a vertex shader, or for each input that a pixel shader needs from one."""
    part_count, = struct.unpack_from("<I", container, 28)
    parts = {container[at:at + 4]: container[at + 8:]
             for at in struct.unpack_from(f"<{part_count}I", container, 32)}
    signature = parts[b"OSG1" if stage == "vertex" else b"ISG1"]
    count, start = struct.unpack_from("<2I", signature)
    lines = ""
    for at in range(start, start + 32 * count, 32):
        _, name_at, index, system_value, _, register, mask = struct.unpack_from("<6IB", signature, at)
        if system_value <= LAST_LINKED_VALUE:
            name = signature[name_at:].partition(b"\0")[0].decode()
            lines += f"{name}{index} at register {register}.{'xyzw'[(mask & -mask).bit_length() - 1]}\n"
    return lines


def without_formats(text: str) -> str:
    """Direct3D takes the format of a texture from its view. DXC would guess one from its type."""
    return HAS_FORMAT.sub(r'[[vk::image_format("unknown")]] \g<0>', text)


def decode(module: bytes) -> tuple[list[int], list[Instruction]]:
    words = list(memoryview(module).cast("I"))
    instructions = []
    at = HEADER_WORDS
    while at < len(words):
        instructions.append([words[at] & 0xffff, *words[at + 1:at + (words[at] >> 16)]])
        at += words[at] >> 16
    return words[:HEADER_WORDS], instructions


def pack(words: list[int]) -> bytes:
    return struct.pack(f"={len(words)}I", *words)


def first(instructions: list[Instruction], opcode: int) -> int:
    return next(at for at, instruction in enumerate(instructions) if instruction[0] == opcode)


def locate_by_semantics(instructions: list[Instruction], blends_two_sources: bool) -> None:
    """DXC numbers inputs and outputs in the order of their declarations."""
    names = {item[1]: pack(item[2:]).rstrip(b"\0") for item in instructions if item[0] == NAME}
    for instruction in list(instructions):
        if instruction[0] != DECORATE or instruction[2] != LOCATION:
            continue
        name = names[instruction[1]]
        instruction[3] = int(name[len(name.rstrip(b"0123456789")):] or 0)
        if blends_two_sources and name.startswith(b"out."):
            instructions.insert(first(instructions, DECORATE), [*instruction[:2], INDEX, instruction[3]])
            instruction[3] = 0


def add_point_size(header: list[int], instructions: list[Instruction]) -> None:
    """Direct3D's points cover one pixel. DXC has inlined every function."""
    pointer, one, variable = range(header[ID_BOUND], header[ID_BOUND] + 3)
    header[ID_BOUND] += 3
    f32 = next(item[1] for item in instructions if item[0] == TYPE_FLOAT and item[2] == 32)
    instructions[first(instructions, ENTRY_POINT)].append(variable)
    instructions.insert(first(instructions, DECORATE), [DECORATE, variable, BUILT_IN, POINT_SIZE])
    at = first(instructions, FUNCTION)
    instructions[at:at] = [[TYPE_POINTER, pointer, OUTPUT, f32], [CONSTANT, f32, one, FLOAT_ONE],
                           [VARIABLE, pointer, variable, OUTPUT]]
    instructions.insert(first(instructions, RETURN), [STORE, variable, one])


def as_direct3d_binds(module: bytes, stage: str, blends_two_sources: bool) -> bytes:
    words, instructions = decode(module)
    locate_by_semantics(instructions, blends_two_sources)
    if stage == "vertex":
        add_point_size(words, instructions)
    for opcode, *operands in instructions:
        words += [(len(operands) + 1) << 16 | opcode, *operands]
    return pack(words)


def rare_features(module: bytes) -> list[str]:
    """Those that the module needs, of the features that lavapipe may lack."""
    return [name for item in decode(module)[1] if item[0] == CAPABILITY
            for name in RARE_FEATURES.get(item[1], "").split()]

// The command's system.h on Node. cli/node.c has the rest.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { constants, devNull, tmpdir } from "node:os";
import { sep } from "node:path";
import { isatty, WriteStream } from "node:tty";
import type { Heap, Pointer } from "./heap.js";
import { withSlashes } from "./paths.js";

const IS_WINDOWS = process.platform === "win32";
const [KIND_REGULAR, KIND_STREAM, KIND_OTHER] = [0n, 1n, 2n];
const WASM_O_CREAT = 0o100;
const { O_RDONLY, O_WRONLY, O_CREAT, W_OK } = fs.constants;

function systemPath(path: string): string {
    return IS_WINDOWS && /^(?:nul|\/dev\/null)$/i.test(path) ? devNull : path;
}

// Whoever shares a pipe or a terminal may have made it non-blocking.
function patiently(transfer: () => number): number {
    for (;;) {
        try {
            return transfer();
        } catch (error) {
            const { code } = error as NodeJS.ErrnoException;
            if (code === "EOF") return 0;
            if (code !== "EAGAIN") throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
    }
}

const consoles: WriteStream[] = [];

function writeAll(descriptor: number, bytes: Buffer): void {
    // Only a stream takes UTF-8 and colours to the console of Windows.
    if (IS_WINDOWS && isatty(descriptor))
        return void (consoles[descriptor] ??= new WriteStream(descriptor)).write(Buffer.from(bytes));
    for (let done = 0; done < bytes.length;) done += patiently(() => fs.writeSync(descriptor, bytes, done));
}

export function pathCalls(heap: Heap) {
    const nameOf = (path: Pointer) =>
        IS_WINDOWS ? withSlashes(systemPath(heap.text(path))).toUpperCase() : heap.text(path);
    return {
        is_separator: (character: number) => ["/", sep].includes(String.fromCharCode(character)),
        drive_length: (path: Pointer) => (IS_WINDOWS && /^[a-z]:/i.test(heap.text(path)) ? 2 : 0),
        compare_names(left: Pointer, right: Pointer) {
            const [a, b] = [nameOf(left), nameOf(right)];
            return Number(a > b) - Number(a < b);
        },
        real_path(path: Pointer) {
            let real = "";
            const error = heap.attempt(() => (real = fs.realpathSync.native(heap.text(path))));
            return error ? 0 : heap.newText(withSlashes(real));
        },
        default_temporary_folder: () => heap.newText(tmpdir()),
    };
}

export function fileCalls(heap: Heap) {
    const pathAt = (path: Pointer) => systemPath(heap.text(path));
    const attempt = heap.attempt.bind(heap);
    function describe(file: fs.BigIntStats, facts: Pointer): void {
        const isStream = file.isCharacterDevice() || file.isFIFO();
        const kind = file.isFile() ? KIND_REGULAR : isStream ? KIND_STREAM : KIND_OTHER;
        new BigUint64Array(heap.exports.memory.buffer, facts).set([kind, file.size, file.dev, file.ino]);
    }
    return {
        describe_path: (path: Pointer, facts: Pointer) =>
            attempt(() => describe(fs.statSync(pathAt(path), { bigint: true }), facts)),
        describe_descriptor: (descriptor: number, facts: Pointer) =>
            attempt(() => describe(fs.fstatSync(descriptor, { bigint: true }), facts)),
        is_link: (path: Pointer) => !attempt(() => fs.readlinkSync(pathAt(path))),
        check_writable: (path: Pointer) => attempt(() => fs.accessSync(pathAt(path), W_OK)),
        open_file: (path: Pointer, flags: number, descriptor: Pointer) => attempt(() => heap.setWords(
            descriptor, fs.openSync(pathAt(path), flags & WASM_O_CREAT ? O_WRONLY | O_CREAT : O_RDONLY))),
        read_some: (descriptor: number, buffer: Pointer, capacity: number, count: Pointer) => attempt(() =>
            heap.setWords(count, patiently(() => fs.readSync(descriptor, heap.bytes(buffer, capacity))))),
        write_descriptor: (descriptor: number, data: Pointer, size: number) =>
            attempt(() => writeAll(descriptor, heap.bytes(data, size))),
        close_descriptor: (descriptor: number) => attempt(() => fs.closeSync(descriptor)),
        create_successor: (temporary: Pointer, path: Pointer, descriptor: Pointer) => attempt(() => {
            const old = fs.statSync(pathAt(path), { throwIfNoEntry: false });
            const made = fs.openSync(pathAt(temporary), "wx", old ? 0o600 : 0o666);
            heap.setWords(descriptor, made);
            if (!old) return;
            // Only the superuser can keep another's ownership, and some file systems have no modes.
            if (attempt(() => fs.fchownSync(made, old.uid, old.gid)))
                attempt(() => fs.fchownSync(made, -1, old.gid));
            attempt(() => fs.fchmodSync(made, old.mode & 0o777));
        }),
        move_file: (from: Pointer, to: Pointer) => attempt(() => fs.renameSync(pathAt(from), pathAt(to))),
        remove_file: (path: Pointer) => attempt(() => fs.unlinkSync(pathAt(path))),
        make_folder: (path: Pointer, isPrivate: number) =>
            attempt(() => fs.mkdirSync(pathAt(path), isPrivate ? 0o700 : 0o777)),
        remove_folder: (path: Pointer) => attempt(() => fs.rmdirSync(pathAt(path))),
        is_terminal: isatty,
        enable_color: isatty,
    };
}

export function processCalls(heap: Heap) {
    return {
        start_system(count: Pointer) {
            const words = ["tinge", ...process.argv.slice(2)].map((argument) => heap.newText(argument));
            heap.setWords(count, words.length);
            return heap.newWords([...words, 0]);
        },
        find_variable(name: Pointer) {
            const value = process.env[heap.text(name)];
            return value === undefined ? 0 : heap.newText(value);
        },
        process_number: () => process.pid,
        milliseconds_now: () => performance.timeOrigin + performance.now(),
        run_child: (list: Pointer, folder: Pointer, input: Pointer, size: number, answer: Pointer,
                    ending: Pointer) => heap.attempt(() => {
            const [program = "", ...rest] = heap.texts(list);
            const child = spawnSync(program, rest, {
                cwd: folder ? heap.text(folder) : ".", input: heap.bytes(input, size), maxBuffer: Infinity,
            });
            if (!child.pid) throw child.error;
            const said = Buffer.concat([child.stdout, child.stderr]);
            heap.setWords(answer, heap.newBytes(said), said.length);
            heap.setWords(ending, Number(child.status !== 0 || Boolean(child.error)),
                          child.signal ? constants.signals[child.signal] : 0);
        }),
    };
}

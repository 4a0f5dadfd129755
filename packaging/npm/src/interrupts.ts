// Makes a signal wait while another thread has a temporary file.

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;
const [IS_HELD, IS_ENDING] = [0, 1];

export class Interrupts {
    /** Each thread makes its own of one `state`. */
    constructor(readonly state = new Int32Array(new SharedArrayBuffer(8))) {}

    /** On the main thread. */
    listen(): void {
        for (const signal of SIGNALS)
            process.once(signal, () => {
                Atomics.store(this.state, IS_ENDING, 1);
                Atomics.wait(this.state, IS_HELD, 1);
                process.kill(process.pid, signal);
            });
    }

    hold(): void {
        Atomics.store(this.state, IS_HELD, 1);
        if (!Atomics.load(this.state, IS_ENDING)) return;
        this.release();
        Atomics.wait(this.state, IS_ENDING, 1);
    }

    release(): void {
        Atomics.store(this.state, IS_HELD, 0);
        Atomics.notify(this.state, IS_HELD);
    }
}

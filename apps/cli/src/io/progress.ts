import { writeSync } from "node:fs";
import type { Worker } from "node:worker_threads";
import { isTerminal } from "./terminal.js";

const DELAY_MS = 2000;
const [HIDDEN, SHOWN, DRAWING, STOPPED] = [0, 1, 2, 3];

// The work blocks the main thread, so a worker draws the line. `state` keeps the two from writing at once.
const WORKER = `
  const { parentPort, workerData: state } = require("node:worker_threads");
  const { writeSync } = require("node:fs");
  let phase = "";
  parentPort.on("message", (text) => (phase = text));
  setInterval(() => {
    const before = Atomics.load(state, 0);
    if (performance.now() < ${DELAY_MS} || before === ${STOPPED}) return;
    if (Atomics.compareExchange(state, 0, before, ${DRAWING}) !== before) return;
    writeSync(2, "\\r" + phase + "... " + (performance.now() / 1000).toFixed(1) + " s\\x1b[K");
    Atomics.store(state, 0, ${SHOWN});
  }, 100);`;

let progress: { readonly worker: Worker; readonly state: Int32Array } | undefined;

/** On a terminal, shows a line with the phase and the time once the run has taken two seconds. */
export async function startProgress(): Promise<void> {
  if (!isTerminal(2) || process.env.TERM === "dumb") return;
  const { Worker } = await import("node:worker_threads");
  const state = new Int32Array(new SharedArrayBuffer(4));
  progress = { worker: new Worker(WORKER, { eval: true, workerData: state }), state };
  progress.worker.unref();
}

/** Names what is being done. */
export function showPhase(phase: string): void {
  progress?.worker.postMessage(phase);
}

/** Takes the line away for good, before other text goes to the terminal. */
export function stopProgress(): void {
  if (!progress) return;
  const { state } = progress;
  progress = undefined;
  while (Atomics.compareExchange(state, 0, HIDDEN, STOPPED) !== HIDDEN) {
    if (Atomics.compareExchange(state, 0, SHOWN, STOPPED) !== SHOWN) continue;
    writeSync(2, "\r\x1b[K");
    return;
  }
}

import { closeSync, existsSync, openSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { describeError, Failure } from "../failure.js";
import { ClosedPipe, writeAll, writeOutput } from "./streams.js";

/** The content of a file, with the name that diagnostics give it. */
export interface Input {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Takes output piece by piece. */
export type Write = (data: string | Uint8Array) => void;

/** Reads a file, or standard input for `-`. */
export function readInput(path: string): Input {
  const name = path === "-" ? "<stdin>" : path;
  return { name, bytes: attempt(`read '${name}'`, () => readFileSync(path === "-" ? 0 : path)) };
}

/** Gives `produce` a way to write to a file, or to standard output for `-`. If it throws, a file stays as it was. */
export function withOutput(path: string, produce: (write: Write) => void): void {
  const step = <T>(action: () => T): T => attempt(`write '${path === "-" ? "<stdout>" : path}'`, action);
  if (path === "-") {
    produce((data) => step(() => writeOutput(data)));
    return;
  }
  const existing = existsSync(path) ? statSync(path) : undefined;
  // A device or a pipe cannot be replaced, and has no content to keep.
  const isSpecial = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const draft = isSpecial ? target : `${target}.${process.pid}.tmp`;
  const descriptor = step(() => openSync(draft, "w", existing?.mode));
  try {
    try {
      produce((data) => step(() => writeAll(descriptor, data)));
    } finally {
      closeSync(descriptor);
    }
    if (!isSpecial) step(() => renameSync(draft, target));
  } finally {
    if (!isSpecial) rmSync(draft, { force: true });
  }
}

function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof ClosedPipe ? error : new Failure(`cannot ${what}: ${describeError(error)}`);
  }
}

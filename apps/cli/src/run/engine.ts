import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

/** What is left to the engine itself, and the most that it is given, in KiB. */
const [STACK_RESERVE, MAX_STACK] = [512, 1024 * 1024];

/** The size of this thread's stack in KiB, where the system tells it. */
function stackLimit(): number | undefined {
  try {
    const [, bytes] = /^Max stack size +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1")) ?? [];
    return bytes === undefined ? undefined : Number(bytes) / 1024;
  } catch {
    return undefined;
  }
}

/** Sets V8 up for a program that is run once. */
export function tuneEngine(): void {
  // V8 optimizes a function for its next call, and `@main` has none.
  setFlagsFromString("--no-liftoff");
  // V8 uses 1 MB of the stack by default, and native code recurses as deep as all of it allows.
  const limit = stackLimit() ?? 0;
  if (limit > 4 * STACK_RESERVE) setFlagsFromString(`--stack-size=${Math.min(limit, MAX_STACK) - STACK_RESERVE}`);
}

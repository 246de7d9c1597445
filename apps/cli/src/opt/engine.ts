import type { Input } from "../io/files.js";

/** A smaller input is done before V8 optimizes much, and loading `node:v8` would only slow it down. */
const LARGE_INPUT = 1 << 16;

/** A large input makes hundreds of hooks warm for a few seconds. Inlining deeply into each costs more than it saves. */
export async function tuneEngine({ bytes }: Input): Promise<void> {
  if (bytes.length < LARGE_INPUT) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

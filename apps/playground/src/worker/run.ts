import { compile, TrapError } from "@mlir-ts/wasm";
import type { Input, Output } from "../protocol.js";
import { InputError } from "./failure.js";
import { load, toInputError } from "./program.js";

/** A loop that prints would otherwise send more than the page can show, and keep it from hearing Stop. */
const MAX_OUTPUT_LENGTH = 50_000;

/** Compiles the IR with bounds checks, and calls `@main`. The time is that of the call. */
export async function run(input: Input<"run">, print: (text: string) => void): Promise<Output<"run">> {
  const { module, spanOf } = await load(input);
  try {
    const program = await compile(module, { boundsChecks: true, write: limited(print) });
    const start = performance.now();
    program.run();
    return { milliseconds: performance.now() - start };
  } catch (error) {
    if (error instanceof TrapError) throw new InputError({ message: error.message, span: spanOf(error.location) });
    throw toInputError(error, spanOf);
  }
}

function limited(print: (text: string) => void): (text: string) => void {
  let room = MAX_OUTPUT_LENGTH;
  return (text) => {
    if (room < 0 || text === "") return;
    print(text.length <= room ? text : `${text.slice(0, room)}\n… The rest of the output is not shown.\n`);
    room -= text.length;
  };
}

import { type Context, DiagnosticError, type Location, type Operation } from "@mlir-ts/ir";
import type { PrintOptions } from "@mlir-ts/printer";
import type { Program, Span, Switches } from "../protocol.js";
import { InputError } from "./failure.js";
import type { Stage } from "./pipeline.js";
import { readSource } from "./source.js";

/** IR of a request's own, which it may change. */
export interface Loaded {
  readonly module: Operation;
  readonly context: Context;
  /** The source of an op, or of the op that it was made from. */
  readonly spanOf: (origin: Operation | Location) => Span | undefined;
}

/** The source's IR, and the passes that are still to run on it. */
export async function prepare(program: Program): Promise<Loaded & { readonly stages: readonly Stage[] }> {
  const stages = program.pipeline.trim() ? (await import("./pipeline.js")).parseStages(program.pipeline) : [];
  return { ...(await readSource(program)), stages };
}

/** The source's IR after the pipeline. */
export async function load(program: Program): Promise<Loaded> {
  const loaded = await prepare(program);
  for (const stage of loaded.stages) located(loaded, () => stage.run(loaded.module, loaded.context));
  return loaded;
}

/** Runs `work` on the IR, and points its diagnostics at the source. */
export function located<T>({ spanOf }: Loaded, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw toInputError(error, spanOf);
  }
}

/** A `DiagnosticError` as a failure with a place in the source. Any other error stays as it is. */
export function toInputError(error: unknown, spanOf: Loaded["spanOf"]): unknown {
  if (!(error instanceof DiagnosticError)) return error;
  const [{ message, notes, location }] = error.diagnostics;
  const lines = [message, ...notes.map((note) => `note: ${note.message}`)];
  return new InputError({ message: lines.join("\n"), span: spanOf(location) });
}

export function printOptions({ generic, locations, keepNames }: Switches): PrintOptions {
  return { generic, debugInfo: locations, keepNames, assumeVerified: true };
}

/** As {@link printOptions}, without the constants that no one would read. */
export function displayOptions(switches: Switches): PrintOptions {
  return { ...printOptions(switches), elideElementsLargerThan: 100, elideResourcesLargerThan: 1000 };
}

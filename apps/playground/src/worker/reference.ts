import { describeDialect } from "@mlir-ts/define";
import type { Output } from "../protocol.js";
import { loadFullContext } from "./dialects.js";

/** The ops, types and attributes of every dialect. */
export async function reference(): Promise<Output<"reference">> {
  const context = await loadFullContext();
  return context.registeredDialects
    .flatMap((name) => context.loadDialect(name) ?? [])
    .flatMap((dialect) => Object.values(describeDialect(dialect)).flat());
}

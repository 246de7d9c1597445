import { DiagnosticError } from "@mlir-ts/ir";
import { keepUnknownSyntax, parseModule } from "@mlir-ts/parser";
import type { Source } from "../protocol.js";
import { contextFor } from "./dialects.js";
import { InputError } from "./failure.js";
import { check } from "./language.js";
import type { Loaded } from "./program.js";
import { mapSource } from "./source-map.js";

/** The verified IR of a source. */
export async function readSource(input: Source): Promise<Loaded> {
  const { source, fileName } = input;
  const context = await contextFor(source);
  try {
    const module = parseModule(source, { context, fileName, keepNames: true, unknownSyntax: keepUnknownSyntax });
    return { module, context, spanOf: mapSource(module, source, context) };
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    // The editor's problem has a place in this text, even if the op's `loc(…)` names another file.
    const problem = (await check(input)).find(({ severity }) => severity === "error");
    throw new InputError({ cause: "source", message: (problem ?? error.diagnostics[0]).message, span: problem });
  }
}

import type { Dialect } from "@mlir-ts/ir";
import type { DialectDeclaration } from "./define-dialect.js";
import { compileOpFormat } from "./format/op-format.js";
import { Assembler } from "./op/assemble.js";
import { OpDeclaration } from "./op/define-op.js";
import { ParametricDeclaration } from "./parametric/declaration.js";

/** Prepares all of a dialect now, in place of on first use, and throws a `DefinitionError` for the first fault. */
export function checkDialect(dialect: Dialect & Partial<DialectDeclaration>): void {
  for (const op of dialect.ops.values()) {
    const assembler = Assembler.of(op);
    const { format, directives = {} } = op instanceof OpDeclaration ? op.hooks : {};
    if (assembler && format !== undefined) compileOpFormat(assembler, format, directives);
  }
  for (const kind of [...(dialect.types?.values() ?? []), ...(dialect.attributes?.values() ?? [])]) {
    if (kind instanceof ParametricDeclaration && !kind.hooks.parse) kind.compileFormat();
  }
}

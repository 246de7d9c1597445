import { affineDim, type AffineExprLike, affineSymbol } from "@mlir-ts/builtin";
import { constantValue } from "@mlir-ts/define";
import type { Value } from "@mlir-ts/ir";
import { Scopes } from "../scope/validity.js";
import { type AppliedMap, inputAt, InputNumbering } from "./applied.js";
import { integerOf } from "./arithmetic.js";

/**
 * The same results from as few operands as may be: none is unused, repeated or constant. Each operand is a symbol if
 * it can be one, and otherwise a dimension if it can be that.
 */
export function canonicalizeInputs(applied: AppliedMap, scopes = new Scopes()): AppliedMap {
  if (applied.operands.length === 0) return applied;
  const promoted = moveInputs(applied, "symbols", (value) => scopes.isSymbol(value));
  return dropNeedlessInputs(moveInputs(promoted, "dims", (value) => !scopes.isSymbol(value) && scopes.isDim(value)));
}

/** Puts the inputs that `belong` among the `target` kind, and are not yet, after those that are. */
function moveInputs(applied: AppliedMap, target: "dims" | "symbols", belongs: (value: Value) => boolean): AppliedMap {
  const { map, operands } = applied;
  const inputs = { dims: operands.slice(0, map.numDims), symbols: operands.slice(map.numDims) };
  const source = target === "dims" ? "symbols" : "dims";
  const candidates = inputs[source];
  if (!candidates.some(belongs)) return applied;
  inputs[source] = [];
  const moved = candidates.map((value) => {
    const kind = belongs(value) ? target : source;
    return (kind === "dims" ? affineDim : affineSymbol)(inputs[kind].push(value) - 1);
  });
  const [dims, symbols] = source === "dims" ? [moved, []] : [[], moved];
  return {
    map: map.replaceDimsAndSymbols(dims, symbols, inputs.dims.length, inputs.symbols.length),
    operands: [...inputs.dims, ...inputs.symbols],
  };
}

function dropNeedlessInputs({ map, operands }: AppliedMap): AppliedMap {
  const used = new Set(map.results.flatMap((result) => [...result.subexpressions()]));
  const numbering = new InputNumbering();
  const inputs = operands.map((value, i): AffineExprLike | undefined => {
    if (!used.has(inputAt(map, i))) return undefined;
    return i < map.numDims ? numbering.dim(value) : (integerOf(constantValue(value)) ?? numbering.symbol(value));
  });
  const [dims, symbols] = [inputs.slice(0, map.numDims), inputs.slice(map.numDims)];
  return {
    map: map.replaceDimsAndSymbols(dims, symbols, numbering.numDims, numbering.numSymbols),
    operands: numbering.operands,
  };
}

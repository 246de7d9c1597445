import type { MemRefType } from "@mlir-ts/builtin";
import type { OpOf } from "@mlir-ts/define";
import { constantIndexOf, foldSlice, isWholeSlice, outOfBoundsReason, type Slice, sliceOf } from "@mlir-ts/interfaces";
import type { Value } from "@mlir-ts/ir";
import { type Pattern, pattern, type Rewriter } from "@mlir-ts/rewrite";
import { areCastCompatible, beforeForgetfulCast } from "../ops/casts.js";
import { subview } from "../ops/index.js";
import { reducedDims, subviewType } from "../view-types.js";
import { replaceWithCastOf } from "./replace.js";

type Subview = OpOf<typeof subview>;

/** Replaces `op` with the same view, of which `source` and `slice` tell more, unless they show it to be out of bounds. */
function refine(op: Subview, source: Value<MemRefType>, slice: Slice, rewriter: Rewriter): void {
  const { fields } = op;
  if (outOfBoundsReason(source.type.shape, slice)) return;
  const dropped = reducedDims(subviewType(fields.source.type, sliceOf(fields)), fields.result.type);
  const result = subviewType(source.type, slice, dropped);
  if (!areCastCompatible(result, fields.result.type)) return;
  replaceWithCastOf(rewriter, op, rewriter.create(subview, { source, ...slice, result }).result);
}

function makeSubviewStatic(op: Subview, rewriter: Rewriter): void {
  const { fields } = op;
  const slice = foldSlice(sliceOf(fields));
  if (slice) refine(op, fields.source, slice, rewriter);
}

/** Waits until the constants have been taken in. */
function subviewBeforeCast(op: Subview, rewriter: Rewriter): void {
  const source = beforeForgetfulCast(op.operand(0));
  if (!source || op.operands.some((operand) => constantIndexOf(operand) !== undefined)) return;
  refine(op, source, sliceOf(op.fields), rewriter);
}

function removeWholeSubview(op: Subview, rewriter: Rewriter): void {
  const { fields } = op;
  const { source, result } = fields;
  if (source.type.rank === result.type.rank && isWholeSlice(source.type.shape, sliceOf(fields))) {
    replaceWithCastOf(rewriter, op, source);
  }
}

export const subviewPatterns: readonly Pattern[] = [
  pattern(subview, makeSubviewStatic),
  pattern(subview, subviewBeforeCast),
  pattern(subview, removeWholeSubview),
];

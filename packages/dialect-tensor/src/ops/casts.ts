import { areCompatibleShapes, bitWidthOf, type RankedTensorType, TensorType } from "@mlir-ts/builtin";
import { anyFloat, anyInteger, anyTensor, containing, defineOp, oneOf } from "@mlir-ts/define";
import { CastLike, Pure } from "@mlir-ts/interfaces";
import type { Trait, Type, Value } from "@mlir-ts/ir";
import { isAtLeastAsStatic } from "../types.js";

const CAST_FORMAT = "$source attr-dict `:` type($source) `to` type($dest)";

function TensorCast(elementsConvert: (from: Type, to: Type) => boolean): Trait {
  return CastLike(
    (from, to) =>
      from instanceof TensorType &&
      to instanceof TensorType &&
      elementsConvert(from.elementType, to.elementType) &&
      areCompatibleShapes(from, to),
  );
}

/** `tensor.cast` */
export const cast = defineOp("tensor.cast", { operands: { source: anyTensor }, results: { dest: anyTensor } }).with({
  summary: "Changes what a tensor's type tells of its shape",
  traits: [TensorCast(Object.is), Pure],
  format: CAST_FORMAT,
  resultNames: ["cast"],
});

const number = oneOf(anyInteger, anyFloat);
const numbers = containing(anyTensor, number);

/** `tensor.bitcast` */
export const bitcast = defineOp("tensor.bitcast", { operands: { source: numbers }, results: { dest: numbers } }).with({
  summary: "Reads the bits of each element as another type of the same width",
  traits: [TensorCast((from, to) => number.is(from) && number.is(to) && bitWidthOf(from) === bitWidthOf(to)), Pure],
  format: CAST_FORMAT,
});

/** The tensor of which `value` is a `tensor.cast` that only forgets sizes. An op can take that one in its place. */
export function moreStaticSource(value: Value): Value<RankedTensorType> | undefined {
  const source = cast.is(value.definingOp) ? value.definingOp.operand(0) : undefined;
  return source && isAtLeastAsStatic(source.type, value.type) ? (source as Value<RankedTensorType>) : undefined;
}

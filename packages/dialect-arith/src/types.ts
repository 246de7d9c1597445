import { bitWidthOf, elementTypeOrSelf, type FloatType, i1, ShapedType } from "@mlir-ts/builtin";
import type { Type } from "@mlir-ts/ir";
import type { FloatFormat } from "@mlir-ts/support";

/** `element`, in the shape that `type` has, if any. */
export function shapedLike(type: Type, element: Type): Type {
  return type instanceof ShapedType ? type.withElementType(element) : element;
}

/** The type of a comparison of two values of `type`. */
export const booleansLike = (type: Type): Type => shapedLike(type, i1);

/** The bits in each number of `type`. An index counts as 64. */
export const elementWidth = (type: Type): number => bitWidthOf(elementTypeOrSelf(type)) ?? 0;

/** The format of the floats in `type`, which the verifier has found to be float-like. */
export const formatOf = (type: Type): FloatFormat => (elementTypeOrSelf(type) as FloatType).format;

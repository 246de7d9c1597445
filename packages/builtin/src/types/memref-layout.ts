import { type Attribute, DictionaryAttr, InvalidIRError, plural, StringAttr } from "@mlir-ts/ir";
import { type AffineMap, AffineMapAttr, stridedLinearMap, stridesOfMap } from "../affine/index.js";
import { IntegerAttr } from "../attributes/scalar.js";
import { StridedLayoutAttr } from "../attributes/strided-layout.js";
import { DYNAMIC } from "./extent.js";

/** An attribute that says where the elements of a memref lie. */
export type MemRefLayout = AffineMapAttr | StridedLayoutAttr;

/** An element lies at `offset` plus the sum of its subscripts times `strides`. Any of them may be `DYNAMIC`. */
export interface StridesAndOffset {
  readonly strides: readonly number[];
  readonly offset: number;
}

/** The layout as a memref of `rank` dimensions holds it: checked, and undefined for the identity. */
export function normalizeLayout(layout: Attribute | undefined, rank: number): MemRefLayout | undefined {
  if (!layout) return undefined;
  if (!(layout instanceof StridedLayoutAttr || layout instanceof AffineMapAttr)) {
    throw new InvalidIRError(`the layout of a memref is an affine map or a strided layout, not ${String(layout)}`);
  }
  const dims = layout instanceof AffineMapAttr ? layout.value.numDims : layout.strides.length;
  if (dims !== rank) {
    throw new InvalidIRError(`the memref has rank ${rank}, but its layout has ${plural(dims, "dimension")}`);
  }
  return layout instanceof AffineMapAttr && layout.value.isIdentity ? undefined : layout;
}

/** The memory space as a memref holds it: checked, and undefined for the default. */
export function normalizeMemorySpace(space: Attribute | undefined): Attribute | undefined {
  if (space instanceof IntegerAttr) return space.value === 0n ? undefined : space;
  if (!space || space instanceof StringAttr || space instanceof DictionaryAttr) return space;
  if (space.dialectName !== "builtin") return space;
  throw new InvalidIRError(
    `a memory space is an integer, a string, a dictionary or a dialect's attribute, not ${String(space)}`,
  );
}

/** The layout as an affine map. */
export function mapOfLayout(layout: MemRefLayout): AffineMap {
  return layout instanceof AffineMapAttr ? layout.value : stridedLinearMap(layout.strides, layout.offset);
}

/** The layout as strides and an offset, if it has that form. */
export function stridesOfLayout(
  layout: MemRefLayout | undefined,
  shape: readonly number[],
): StridesAndOffset | undefined {
  if (layout instanceof AffineMapAttr) return stridesOfMap(layout.value, shape);
  return layout ? { strides: layout.strides, offset: layout.offset } : { strides: contiguousStrides(shape), offset: 0 };
}

/** As in MLIR, the strides outside a dimension of size 0 are dynamic. */
function contiguousStrides(shape: readonly number[]): number[] {
  const strides: number[] = [];
  let stride = 1;
  for (const size of shape.toReversed()) {
    strides.push(stride);
    stride = stride !== DYNAMIC && size > 0 ? stride * size : DYNAMIC;
  }
  return strides.reverse();
}

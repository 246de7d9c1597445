// What the casts share.
import { TensorType } from "@mlir-ts/builtin";
import { anySignlessInteger, Elementwise, SameOperandsAndResultShape, scalarOrContainerOf } from "@mlir-ts/define";
import { CastLike, Pure } from "@mlir-ts/interfaces";
import type { Trait, Type } from "@mlir-ts/ir";
import { elementWidth } from "../types.js";

export const fixedWidthLike = scalarOrContainerOf(anySignlessInteger);

const tensorShape = (type: Type): string => (type instanceof TensorType ? String(type.shape ?? "") : "");

/** The traits of a cast between two types of one shape, which `accepts` and `requirement` narrow further. */
export function castTraits(requirement = "", accepts: (from: Type, to: Type) => boolean = () => true): Trait[] {
  const fit: Trait = {
    name: "SameTensorDimensions",
    verify(op) {
      const [from, to] = [op.operand(0).type, op.result.type];
      const fault = tensorShape(from) !== tensorShape(to) ? "keep the sizes" : !accepts(from, to) && requirement;
      if (fault) throw op.error(`must ${fault}, but casts '${String(from)}' to '${String(to)}'`);
    },
  };
  return [Pure, Elementwise, SameOperandsAndResultShape, fit, CastLike(() => true)];
}

export const widening = castTraits("give a wider type", (from, to) => elementWidth(to) > elementWidth(from));
export const narrowing = castTraits("give a narrower type", (from, to) => elementWidth(to) < elementWidth(from));

export const castFormat = (flags = ""): string => `$in ${flags} attr-dict \`:\` type($in) \`to\` type($out)`;

// The memref dialect's ops are known by name, so that it need not be loaded.
import { DenseElementsAttr, MemRefType, SymbolRefAttr } from "@mlir-ts/builtin";
import { nearestSymbolTable, symbolNameOf } from "@mlir-ts/interfaces";
import type { Attribute, Operation } from "@mlir-ts/ir";
import type { Access } from "./syntax.js";

/** Makes the operands from `start` on skip a `memref.cast` of a ranked memref. Returns `op` if any did. */
export function bypassCasts<Op extends Operation>(op: Op, start = 0): Op | undefined {
  let changed: Op | undefined;
  for (let i = start; i < op.numOperands; i++) {
    const cast = op.operand(i).definingOp;
    if (cast?.name !== "memref.cast" || !(cast.operand(0).type instanceof MemRefType)) continue;
    op.setOperand(i, cast.operand(0));
    changed = op;
  }
  return changed;
}

/** The element that is read from a constant `memref.global`, if the subscripts are constant or make no difference. */
export function loadFromGlobal({ memref, map }: Access): Attribute | undefined {
  const getter = memref.definingOp;
  const name = getter?.name === "memref.get_global" ? getter.getAttribute("name") : undefined;
  if (!getter || !(name instanceof SymbolRefAttr)) return undefined;
  let global = nearestSymbolTable(getter)?.region(0).firstBlock?.firstOp;
  while (global && symbolNameOf(global) !== name.root) global = global.next;
  const elements = global?.getAttribute("constant") && global.getAttribute("initial_value");
  if (!(elements instanceof DenseElementsAttr) || elements.numElements === 0) return undefined;
  if (elements.isSplat) return elements.at(0);
  const subscripts = map.constantResults?.map(Number);
  const position = subscripts && elements.flatIndex(subscripts);
  return position === undefined ? undefined : elements.at(position);
}

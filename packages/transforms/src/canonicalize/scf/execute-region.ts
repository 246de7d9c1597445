import type { OpOf } from "@mlir-ts/define";
import * as scf from "@mlir-ts/dialect-scf";
import { FunctionLike } from "@mlir-ts/interfaces";
import type { Rewriter } from "@mlir-ts/rewrite";
import { lowerExecuteRegion } from "../../lower/scf-to-cf/conditionals.js";

/** Where the region around it may have any number of blocks, an `scf.execute_region` is not needed. */
export function inlineBlocksOfRegion(op: OpOf<typeof scf.execute_region>, rewriter: Rewriter): void {
  const parent = op.parentOp;
  if (!op.fields.no_inline && (parent?.hasTrait(FunctionLike) || scf.execute_region.is(parent))) {
    lowerExecuteRegion(op, rewriter);
  }
}

import type { Block, Region } from "@mlir-ts/ir";
import type { Rewriter } from "../rewriter/rewriter.js";
import { eraseDeadCode } from "./dead-code.js";
import { dropUniformArguments, mergeEqualBlocks } from "./merge-blocks.js";
import { changeControlFlow } from "./nested.js";
import { postOrder } from "./post-order.js";

/** `normal` erases unreachable blocks, and dead ops and block arguments. `aggressive` also merges equal blocks. */
export type RegionSimplification = "disabled" | "normal" | "aggressive";

/** Simplifies `region` and those inside it, and says whether that may allow more rewrites. */
export function simplifyRegion(rewriter: Rewriter, region: Region, level: RegionSimplification = "normal"): boolean {
  if (level === "disabled") return false;
  const changes = [eraseUnreachableBlocks(rewriter, region), eraseDeadCode(rewriter, region)];
  if (level === "aggressive") {
    changes.push(changeControlFlow(region, (each) => mergeEqualBlocks(rewriter, each)));
    changes.push(changeControlFlow(region, (each) => dropUniformArguments(rewriter, each)));
  }
  return changes.includes(true);
}

export function eraseUnreachableBlocks(rewriter: Rewriter, root: Region): boolean {
  return changeControlFlow(root, (region) => {
    const reached = new Set<Block>();
    postOrder(region.entry, reached);
    const unreachable = region.blocks.filter((block) => !reached.has(block));
    rewriter.eraseBlocks(unreachable);
    return unreachable.length > 0;
  });
}

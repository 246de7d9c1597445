import type { Region } from "@mlir-ts/ir";

/** Runs `change` on each region that has several blocks, outer ones first, and says whether any run returned true. */
export function changeControlFlow(root: Region, change: (region: Region) => boolean): boolean {
  let changed = false;
  const pending = [root];
  for (let region = pending.pop(); region; region = pending.pop()) {
    if (region.firstBlock !== region.lastBlock && change(region)) changed = true;
    for (let block = region.firstBlock; block; block = block.next) {
      for (let op = block.firstOp; op; op = op.next) if (op.regions.length > 0) pending.push(...op.regions);
    }
  }
  return changed;
}

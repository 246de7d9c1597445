import { BranchLike, isTriviallyDead, wouldBeTriviallyDead } from "@mlir-ts/interfaces";
import { type Block, isGraphRegion, type Operation, type Region, type Value, UnknownSyntax } from "@mlir-ts/ir";
import type { Rewriter } from "../rewriter/rewriter.js";
import { stopPassing } from "./arguments.js";
import type { Barrier } from "./nested.js";

/** Erases the ops and block arguments that nothing needs, even where they form cycles. Says whether it erased an op. */
export function eraseDeadCode(rewriter: Rewriter, region: Region, barrier: Barrier): boolean {
  let changed = false;
  for (let block = region.lastBlock; block; block = block.previous) {
    for (let op = block.lastOp, previous = op?.previous; op; op = previous, previous = op?.previous) {
      if (isTriviallyDead(op)) {
        rewriter.eraseOp(op);
        changed = true;
      } else if (op.regions.length > 0 && !barrier(op)) {
        for (const nested of op.regions) if (eraseDeadCode(rewriter, nested, barrier)) changed = true;
      }
    }
  }
  // In one block whose order counts there are no cycles, so going backwards found everything.
  const isStraight = region.firstBlock === region.lastBlock && !(isGraphRegion(region) && definesValues(region));
  return (!isStraight && eraseDeadCycles(rewriter, region)) || changed;
}

function definesValues(region: Region): boolean {
  for (let op = region.firstBlock?.firstOp; op; op = op.next) if (op.numResults > 0) return true;
  return false;
}

function eraseDeadCycles(rewriter: Rewriter, region: Region): boolean {
  const { blocks } = region;
  const { ops, args } = findDead(blocks);
  if (ops.size + args.size === 0) return false;
  const deadIndices = new Map<Block, Set<number>>();
  for (const { definingBlock: block, index } of args) {
    if (block) deadIndices.set(block, (deadIndices.get(block) ?? new Set()).add(index));
  }
  for (const [block, indices] of deadIndices) stopPassing(rewriter, block, indices);
  rewriter.eraseOps([...ops].reverse());
  for (const [block, indices] of deadIndices) block.eraseArguments(indices);
  return ops.size > 0;
}

/** Supposes that all that could be erased is dead, and then revives what something live needs. */
function findDead(blocks: readonly Block[]): { ops: Set<Operation>; args: Set<Value> } {
  const ops = new Set<Operation>();
  const args = new Set<Value>();
  const passedTo = new Map<Block, (readonly Value[])[]>(blocks.map((block) => [block, []]));
  /** For each branch, how many of the uses of each operand do more than pass it on. */
  const ownUses = new Map<Operation, Map<Value, number>>();
  for (const block of blocks) {
    if (!block.isEntry && !block.uses.some(({ owner }) => needsArguments(owner))) {
      for (const argument of block.arguments) args.add(argument);
    }
    for (let op = block.firstOp; op; op = op.next) if (wouldBeTriviallyDead(op)) ops.add(op);
    const { lastOp } = block;
    const branch = BranchLike.of(lastOp);
    if (!lastOp || !branch) continue;
    const counts = new Map<Value, number>();
    for (const value of lastOp.operands) counts.set(value, (counts.get(value) ?? 0) + 1);
    lastOp.successors.forEach((target, i) => {
      const passed = branch.successorOperands(i);
      passedTo.get(target)?.push(passed);
      for (const value of passed) counts.set(value, (counts.get(value) ?? 0) - 1);
    });
    ownUses.set(lastOp, counts);
  }

  const isNeeded = (value: Value): boolean => {
    for (let use = value.firstUse; use; use = use.nextUse) {
      if (!ops.has(use.owner) && ownUses.get(use.owner)?.get(value) !== 0) return true;
    }
    return false;
  };
  const needed = [...args, ...[...ops].flatMap((op) => op.results)].filter(isNeeded);
  for (const value of needed) {
    if (value.isResult()) {
      if (ops.delete(value.definingOp)) for (const operand of value.definingOp.operands) needed.push(operand);
    } else if (value.isArgument() && args.delete(value)) {
      for (const passed of passedTo.get(value.definingBlock) ?? []) needed.push(passed[value.index] ?? value);
    }
  }
  return { ops, args };
}

/** Whether `op` is known to branch, but does not say what it passes. */
function needsArguments(op: Operation): boolean {
  return (op.definition.isRegistered || op.hasTrait(UnknownSyntax)) && !op.hasTrait(BranchLike);
}

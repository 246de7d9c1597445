import type { OpOf } from "@mlir-ts/define";
import * as arith from "@mlir-ts/dialect-arith";
import { Region, type Value } from "@mlir-ts/ir";
import { type Pattern, pattern, type Rewriter } from "@mlir-ts/rewrite";
import * as scf from "../ops/index.js";
import { yieldedBy } from "../ops/regions.js";
import { doesNothing, endOf, setOperands, truthOf, withResultTypes } from "./edits.js";

type If = OpOf<typeof scf.if>;

function negates(negation: Value, value: Value): boolean {
  const op = negation.definingOp;
  return arith.xori.is(op) && op.operand(0) === value && truthOf(op.operand(1)) === true;
}

/** Makes `target` run the ops of `source` after its own, and yield the values of both. Either may have no block. */
function append(target: Region, source: Region, rewriter: Rewriter): void {
  if (source.isEmpty || target.isEmpty) {
    rewriter.inlineRegion(source, target);
    return;
  }
  const last = endOf(source);
  const ends = [endOf(target), last];
  const results = ends.flatMap((end) => end.operands);
  rewriter.mergeBlocks(source.entry, target.entry);
  rewriter.at(target.entry, () => rewriter.create(scf.yield, { results }, { location: last.location }));
  for (const end of ends) rewriter.eraseOp(end);
}

/** Two ifs in a row, on one condition or on opposite ones, are one. */
function combineAdjacentIfs(second: If, rewriter: Rewriter): void {
  const first = second.previous;
  if (!scf.if.is(first)) return;
  const [a, b] = [first.operand(0), second.operand(0)];
  if (a !== b && !negates(a, b) && !negates(b, a)) return;
  const sequels = a === b ? second.regions : second.regions.toReversed();
  sequels.forEach((sequel, side) => {
    yieldedBy(first.region(side)).forEach((value, i) => {
      rewriter.replaceAllUsesWith(first.resultAt(i), value, ({ owner }) => sequel.isAncestorOf(owner.parentRegion));
    });
  });
  const combined = withResultTypes(first, [...first.resultTypes, ...second.resultTypes], rewriter, []);
  sequels.forEach((sequel, side) => append(combined.region(side), sequel, rewriter));
  const { results } = combined;
  const split = first.numResults;
  rewriter.replaceOp(first, results.slice(0, split));
  rewriter.replaceOp(second, results.slice(split));
}

/** An if that holds only another, where neither does anything otherwise, tests both conditions at once. */
function combineNestedIfs(outer: If, rewriter: Rewriter): void {
  const inner = outer.region(0).entry.firstOp;
  if (!scf.if.is(inner) || inner.next?.next || !doesNothing(outer.region(1)) || !doesNothing(inner.region(1))) return;
  const [passed, fallbacks] = [yieldedBy(outer.region(0)), yieldedBy(outer.region(1))];
  const innerResult = (value: Value, side: number): Value | undefined =>
    value.definingOp === inner ? endOf(inner.region(side)).operand(value.index) : undefined;
  // There is one 'else' left, which has to serve for both.
  if (passed.some((value, i) => value.definingOp === inner && innerResult(value, 1) !== fallbacks[i])) return;

  const condition = outer.operand(0);
  const both = rewriter.create(arith.andi, { lhs: condition, rhs: inner.operand(0) }).result;
  // A value from outside depends on the outer condition alone.
  const selected = passed.map((true_value, i) =>
    true_value.definingOp === inner
      ? undefined
      : rewriter.create(arith.select, { condition, true_value, false_value: fallbacks[i] ?? true_value }).result,
  );
  setOperands(
    endOf(inner.region(0)),
    passed.map((value) => innerResult(value, 0) ?? value),
    rewriter,
  );
  const combined = rewriter.create(scf.if, { condition: both, results: outer.resultTypes, thenRegion: new Region() });
  rewriter.inlineRegion(inner.region(0), combined.region(0));
  if (outer.numResults > 0) rewriter.inlineRegion(outer.region(1), combined.region(1));
  rewriter.replaceOp(
    outer,
    combined.results.map((result, i) => selected[i] ?? result),
  );
}

export const combineIfPatterns: readonly Pattern[] = [
  pattern(scf.if, combineAdjacentIfs),
  pattern(scf.if, combineNestedIfs),
];

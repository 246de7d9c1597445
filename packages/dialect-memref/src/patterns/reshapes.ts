import type { MemRefType } from "@mlir-ts/builtin";
import type { OpOf } from "@mlir-ts/define";
import { constantIndex, muli } from "@mlir-ts/dialect-arith";
import {
  collapseShape,
  composeReassociations,
  foldMixed,
  mergeMixed,
  type MixedIndex,
  nestReassociations,
  reassociationBetween,
  splitMixed,
  staticsOf,
} from "@mlir-ts/interfaces";
import type { Operation, Value } from "@mlir-ts/ir";
import { type Pattern, pattern, type Rewriter } from "@mlir-ts/rewrite";
import { areCastCompatible, beforeForgetfulCast } from "../ops/casts.js";
import { collapse_shape, expand_shape } from "../ops/index.js";
import { collapsedType, expandedType, fitsRankZero, hasIdentityLayout } from "../view-types.js";
import { replaceWithCastOf } from "./replace.js";

type Expand = OpOf<typeof expand_shape>;
type Collapse = OpOf<typeof collapse_shape>;

/** The op of `definition` whose result `op` reshapes again, if no layout is involved. */
function innerReshape<Op extends Expand | Collapse>(
  op: Expand | Collapse,
  definition: { is(op: Operation | undefined): op is Op },
): Op | undefined {
  const { src, result } = op.fields;
  const inner = src.definingOp;
  if (!definition.is(inner)) return undefined;
  return [inner.fields.src, src, result].every(({ type }) => hasIdentityLayout(type)) ? inner : undefined;
}

function outputShapeOf({ fields }: Expand): MixedIndex[] {
  return mergeMixed(fields.static_output_shape, fields.output_shape);
}

function mergeExpansions(op: Expand, rewriter: Rewriter): void {
  const { fields } = op;
  const inner = innerReshape(op, expand_shape)?.fields;
  const reassociation = inner && composeReassociations(inner.reassociation, fields.reassociation);
  if (!reassociation) return;
  rewriter.replaceOpWithNew(op, expand_shape, { ...fields, src: inner.src, reassociation, result: op.result.type });
}

function mergeCollapses(op: Collapse, rewriter: Rewriter): void {
  const inner = innerReshape(op, collapse_shape)?.fields;
  const reassociation = inner && composeReassociations(inner.reassociation, op.fields.reassociation);
  if (!reassociation) return;
  replaceWithCastOf(rewriter, op, rewriter.create(collapse_shape, { src: inner.src, reassociation }).result);
}

function mergeExpansionOfCollapse(op: Expand, rewriter: Rewriter): void {
  const { fields } = op;
  const inner = innerReshape(op, collapse_shape)?.fields;
  if (!inner) return;
  const { src } = inner;
  const result = fields.result.type;
  const from = { shape: src.type.shape, reassociation: inner.reassociation };
  const to = { shape: result.shape, reassociation: fields.reassociation };
  if (src.type.rank > result.rank) {
    const reassociation = reassociationBetween(from, to);
    if (reassociation) rewriter.replaceOpWithNew(op, collapse_shape, { src, reassociation, result });
  } else if (src.type.rank < result.rank) {
    const reassociation = reassociationBetween(to, from);
    if (reassociation) rewriter.replaceOpWithNew(op, expand_shape, { ...fields, src, reassociation, result });
  }
}

function multiply(rewriter: Rewriter, sizes: readonly MixedIndex[]): MixedIndex {
  const folded = foldMixed(sizes);
  const constant = folded.filter((size) => typeof size === "number").reduce((product, size) => product * size, 1);
  const { values } = splitMixed(folded);
  if (values.length === 0) return constant;
  const times = (lhs: Value, rhs: Value): Value => rewriter.create(muli, { lhs, rhs }).result;
  const product = values.reduce(times);
  return constant === 1 ? product : times(product, constantIndex(rewriter, constant));
}

function mergeCollapseOfExpansion(op: Collapse, rewriter: Rewriter): void {
  const inner = innerReshape(op, expand_shape);
  if (!inner) return;
  const { src, reassociation: expansion } = inner.fields;
  const collapse = op.fields.reassociation;
  const result = op.fields.result.type;
  if (src.type.rank > result.rank) {
    const reassociation = nestReassociations(expansion, collapse);
    if (reassociation) rewriter.replaceOpWithNew(op, collapse_shape, { src, reassociation, result });
  } else if (src.type.rank < result.rank) {
    const reassociation = nestReassociations(collapse, expansion);
    if (!reassociation) return;
    const sizes = outputShapeOf(inner);
    const output_shape = collapse.map((group) =>
      multiply(
        rewriter,
        sizes.filter((_, dim) => group.includes(dim)),
      ),
    );
    rewriter.replaceOpWithNew(op, expand_shape, { src, reassociation, output_shape, result });
  } else if (nestReassociations(collapse, expansion)) replaceWithCastOf(rewriter, op, src);
}

function expandBeforeCast(op: Expand, rewriter: Rewriter): void {
  const src = beforeForgetfulCast(op.operand(0));
  if (!src) return;
  const { reassociation } = op.fields;
  const output_shape = foldMixed(outputShapeOf(op), 0);
  const shape = staticsOf(output_shape);
  if (collapseShape(shape, reassociation).join() !== src.type.shape.join()) return;
  refine(op, src, expandedType(src.type, shape, reassociation), rewriter, () =>
    rewriter.create(expand_shape, { src, reassociation, output_shape }),
  );
}

function collapseBeforeCast(op: Collapse, rewriter: Rewriter): void {
  const src = beforeForgetfulCast(op.operand(0));
  if (!src) return;
  const { reassociation } = op.fields;
  if (reassociation.length === 0 && !fitsRankZero(src.type)) return;
  refine(op, src, collapsedType(src.type, reassociation), rewriter, () =>
    rewriter.create(collapse_shape, { src, reassociation }),
  );
}

/** Makes `op` reshape `src`, which gives `type`: in place if that is its type, and else through what `build` makes. */
function refine(
  op: Operation,
  src: Value,
  type: MemRefType | undefined,
  rewriter: Rewriter,
  build: () => Operation,
): void {
  if (type === op.result.type) rewriter.modifyInPlace(op, () => op.setOperand(0, src));
  else if (type && areCastCompatible(type, op.result.type)) replaceWithCastOf(rewriter, op, build().result);
}

export const reshapePatterns: readonly Pattern[] = [
  pattern(expand_shape, mergeExpansions),
  pattern(expand_shape, mergeExpansionOfCollapse),
  pattern(expand_shape, expandBeforeCast),
  pattern(collapse_shape, mergeCollapses),
  pattern(collapse_shape, mergeCollapseOfExpansion),
  pattern(collapse_shape, collapseBeforeCast),
];

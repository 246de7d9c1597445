import { f64 } from "@mlir-ts/builtin";
import * as arith from "@mlir-ts/dialect-arith";
import * as func from "@mlir-ts/dialect-func";
import * as scf from "@mlir-ts/dialect-scf";
import { definePass } from "@mlir-ts/passes";
import {
  applyConversion,
  conversionPattern,
  ConversionTarget,
  functionConversionPatterns,
  TypeConverter,
} from "@mlir-ts/rewrite";
import * as si from "./dialect.js";

const typeConverter = new TypeConverter({ convert: (type) => (si.quantity.is(type) ? f64 : undefined) });

const lowerConstant = conversionPattern(si.constant, (op, rewriter) => {
  rewriter.replaceOp(op, arith.constantOf(rewriter, f64, si.valueOf(op.fields.value)));
});

const lowerArithmetic = conversionPattern([si.add, si.mul], (op, rewriter) => {
  const { lhs, rhs } = rewriter.convertFields(op);
  rewriter.replaceOpWithNew(op, op.definition === si.add ? arith.addf : arith.mulf, { lhs, rhs });
});

const lowerRepeat = conversionPattern(si.repeat, (op, rewriter) => {
  const { initial, count, body } = rewriter.convertFields(op);
  const loop = rewriter.create(scf.for, {
    lowerBound: arith.constantIndex(rewriter, 0),
    upperBound: arith.constantIndex(rewriter, count),
    step: arith.constantIndex(rewriter, 1),
    initArgs: [initial],
  });
  const { entry } = loop.fields.region;
  rewriter.convertRegion(body);
  rewriter.mergeBlocks(body.entry, entry, [entry.arg(1)]);
  rewriter.replaceOp(op, loop);
});

const lowerGive = conversionPattern(si.give, (op, rewriter) => {
  const values = rewriter.convertValues(op.operands);
  if (scf.for.is(op.parentOp)) rewriter.replaceOpWithNew(op, scf.yield, { results: values });
  else rewriter.replaceOpWithNew(op, func.return, { operands: values });
});

const lowerFormula = conversionPattern(si.formula, (op, rewriter) => {
  const { body, ...signature } = op.fields;
  rewriter.inlineRegion(body, rewriter.create(func.func, signature).fields.body);
  rewriter.eraseOp(op);
});

const lowerApply = conversionPattern(si.apply, (op, rewriter) => {
  const { callee, inputs } = rewriter.convertFields(op);
  rewriter.replaceOpWithNew(op, func.call, { callee, operands: inputs, results: [f64] });
});

export const lowerSi = definePass("lower-si", {
  summary: "Turns quantities into plain floats",
  run(root) {
    const target = new ConversionTarget().illegal(si).otherwise((op) => typeConverter.isLegal(op));
    const patterns = [lowerConstant, lowerArithmetic, lowerRepeat, lowerGive, lowerFormula, lowerApply];
    applyConversion(root, { target, typeConverter, patterns: [...patterns, ...functionConversionPatterns] });
  },
});

export default lowerSi;

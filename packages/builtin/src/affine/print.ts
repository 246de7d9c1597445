import type { AsmPrinter } from "@mlir-ts/ir";
import {
  AffineBinaryExpr,
  AffineConstantExpr,
  AffineDimExpr,
  type AffineExpr,
  AffineSymbolExpr,
  asBinary,
  constantOf,
  withConstant,
} from "./expr.js";
import { wrap } from "./int64.js";

/** Writes a dimension or a symbol. */
export type AffineInputPrinter = (input: AffineDimExpr | AffineSymbolExpr) => void;

/** Writes `expr`; its dimensions and symbols through `printInput`, or else as `d0` and `s0`. */
export function printAffineExpr(printer: AsmPrinter, expr: AffineExpr, printInput?: AffineInputPrinter): void {
  const print = (part: AffineExpr, isOperand: boolean): void => {
    if (part instanceof AffineBinaryExpr) printBinary(part, isOperand);
    else if (part instanceof AffineConstantExpr) printer.write(String(part.value));
    else if (part instanceof AffineDimExpr || part instanceof AffineSymbolExpr) {
      if (printInput) printInput(part);
      else printer.write(`${part.kind === "dim" ? "d" : "s"}${part.position}`);
    }
  };

  const printBinary = ({ kind, lhs, rhs }: AffineBinaryExpr, isOperand: boolean): void => {
    if (isOperand) printer.write("(");
    if (kind === "add") {
      print(lhs, false);
      printAddend(rhs);
    } else if (kind === "mul" && constantOf(rhs) === -1n) {
      printer.write("-");
      print(lhs, true);
    } else {
      print(lhs, true);
      printer.write(kind === "mul" ? " * " : ` ${kind} `);
      print(rhs, true);
    }
    if (isOperand) printer.write(")");
  };

  const printAddend = (addend: AffineExpr): void => {
    const scaled = withConstant(addend, "mul");
    if (addend instanceof AffineConstantExpr && addend.value < 0n) printer.write(` - ${wrap(-addend.value)}`);
    else if (scaled && scaled.constant < 0n) {
      const hasFactor = scaled.constant !== -1n;
      printer.write(" - ");
      print(scaled.operand, hasFactor || asBinary(scaled.operand, "add") !== undefined);
      if (hasFactor) printer.write(` * ${wrap(-scaled.constant)}`);
    } else {
      printer.write(" + ");
      print(addend, false);
    }
  };

  print(expr, false);
}

/** Writes `(d0, d1)[s0]`. */
export function printInputs(printer: AsmPrinter, numDims: number, numSymbols: number): void {
  const names = (prefix: string, length: number): string[] => Array.from({ length }, (_, i) => `${prefix}${i}`);
  printer.print`(${names("d", numDims)})`;
  if (numSymbols > 0) printer.print`[${names("s", numSymbols)}]`;
}

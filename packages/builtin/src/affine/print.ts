import type { AsmPrinter } from "@mlir-ts/ir";
import {
  AffineBinaryExpr,
  AffineConstantExpr,
  type AffineDimExpr,
  type AffineExpr,
  type AffineSymbolExpr,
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
    if (part instanceof AffineConstantExpr) return printer.write(String(part.value));
    if (!(part instanceof AffineBinaryExpr)) {
      const input = part as AffineDimExpr | AffineSymbolExpr;
      return printInput ? printInput(input) : printer.write(`${input.kind === "dim" ? "d" : "s"}${input.position}`);
    }
    const { kind, lhs, rhs } = part;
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
    if (addend instanceof AffineConstantExpr && addend.value < 0n) return printer.write(` - ${wrap(-addend.value)}`);
    const scaled = withConstant(addend, "mul");
    const isSubtracted = scaled !== undefined && scaled.constant < 0n;
    printer.write(isSubtracted ? " - " : " + ");
    if (!isSubtracted) return print(addend, false);
    if (scaled.constant === -1n) return print(scaled.operand, asBinary(scaled.operand, "add") !== undefined);
    print(scaled.operand, true);
    printer.write(` * ${wrap(-scaled.constant)}`);
  };

  print(expr, false);
}

/** Writes `(d0, d1)[s0]`. */
export function printInputs(printer: AsmPrinter, numDims: number, numSymbols: number): void {
  const names = (prefix: string, length: number): string[] => Array.from({ length }, (_, i) => `${prefix}${i}`);
  printer.print`(${names("d", numDims)})`;
  if (numSymbols > 0) printer.print`[${names("s", numSymbols)}]`;
}

import { type Context, type Diagnostic, DiagnosticError, verify } from "@mlir-ts/ir";
import { keepUnknownSyntax, parseModule, parseOperation } from "@mlir-ts/parser";
import { printTo } from "@mlir-ts/printer";
import { SourceText } from "@mlir-ts/support";
import { Expectations } from "../diagnostics/expectations.js";
import { reportDiagnostic } from "../diagnostics/report.js";
import { Failure } from "../failure.js";
import { type Input, withOutput, type Write } from "../io/files.js";
import { writeError } from "../io/streams.js";
import type { PassRunner } from "../passes/runner.js";
import type { BytecodeSteps } from "./bytecode.js";
import { type OptFlags, printOptions } from "./flags.js";
import { SPLIT_MARKER, splitSource } from "./split.js";
import { Timing } from "./timing.js";

/** What all pieces of one input share. */
interface Run {
  readonly context: Context;
  readonly flags: OptFlags;
  readonly bytecode: BytecodeSteps;
  readonly passes: PassRunner | undefined;
  readonly timing: Timing;
  readonly write: Write;
}

/** Takes each piece of the input from reading to output. Throws a `Failure` if any of them fails. */
export function runOpt(
  input: Input,
  context: Context,
  flags: OptFlags,
  bytecode: BytecodeSteps,
  passes?: PassRunner,
): void {
  const whole = new SourceText(input.bytes, input.name);
  const pieces =
    flags.splitInputFile === undefined || bytecode.read
      ? [whole]
      : splitSource(whole, flags.splitInputFile || SPLIT_MARKER);
  const timing = new Timing();
  try {
    withOutput(flags.o, (write) => {
      const outcomes = pieces.map((piece, index) => {
        if (index > 0) write(`${SPLIT_MARKER}\n`);
        return runPiece(piece, whole, { context, flags, bytecode, passes, timing, write });
      });
      if (outcomes.includes(false)) throw new Failure();
    });
  } finally {
    passes?.finish(timing);
    if (flags.mlirTiming) writeError(timing.report());
  }
}

/** Whether the piece succeeded: with `--verify-diagnostics`, whether it gave the diagnostics that it expects. */
function runPiece(piece: SourceText, whole: SourceText, run: Run): boolean {
  const { verifyDiagnostics } = run.flags;
  const report = (diagnostic: Diagnostic): void => reportDiagnostic(diagnostic, whole);
  if (verifyDiagnostics === undefined) return processWith(report, piece, run);
  const expectations = new Expectations(piece, verifyDiagnostics === "only-expected");
  processWith((diagnostic) => expectations.check(diagnostic), piece, run);
  const faults = expectations.finish();
  faults.forEach(report);
  return faults.length === 0;
}

function processWith(handle: (diagnostic: Diagnostic) => void, piece: SourceText, run: Run): boolean {
  const detach = run.context.onDiagnostic(handle);
  try {
    run.context.reportErrors(() => processPiece(piece, run));
    return true;
  } catch (error) {
    if (error instanceof DiagnosticError) return false;
    throw error;
  } finally {
    detach();
  }
}

function processPiece(piece: SourceText, { context, flags, bytecode, passes, timing, write }: Run): void {
  const parse = flags.implicitModule ? parseModule : parseOperation;
  const unknownSyntax = flags.allowUnknownSyntax && keepUnknownSyntax;
  const op = timing.step(
    "Parser",
    () =>
      bytecode.read?.(flags.implicitModule) ??
      parse(piece, { context, keepNames: flags.keepNames, unknownSyntax, verify: false }),
  );
  timing.step("Verifier", () => verify(op, context));
  passes?.run(op);
  timing.step("Output", () => {
    if (bytecode.emit) bytecode.emit(op, write);
    else {
      printTo(op, write, { ...printOptions(flags), assumeVerified: !passes || flags.verifyEach });
      write("\n");
    }
  });
}

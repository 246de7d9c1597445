import type { Command } from "commander";
import { collect, parseBoolean } from "../arguments.js";
import { Failure } from "../failure.js";

/** The flags that choose and watch passes, as commander names them. */
export interface PassFlags {
  readonly passPipeline?: string;
  readonly listPasses?: true;
  readonly loadPassPlugin?: readonly string[];
  readonly dumpPassPipeline?: true;
  readonly verifyEach: boolean;
  readonly mlirPrintIrBeforeAll?: true;
  readonly mlirPrintIrAfterAll?: true;
  readonly mlirPrintIrBefore?: readonly string[];
  readonly mlirPrintIrAfter?: readonly string[];
  readonly mlirPrintIrAfterChange?: true;
  readonly mlirPrintIrAfterFailure?: true;
  readonly mlirPrintIrModuleScope?: true;
  readonly mlirPassStatistics?: true;
}

/** Declares those flags. Each pass is a flag too, but to know their names would mean to load them all. */
export function addPassFlags(command: Command): Command {
  const collectNames = (names: string, earlier: readonly string[] = []): string[] => [...earlier, ...names.split(",")];
  return command
    .allowUnknownOption()
    .allowExcessArguments()
    .optionsGroup("Passes (each is a flag too, as in --cse or --canonicalize=top-down=false):")
    .option("--list-passes", "list the passes with their options, and stop")
    .option("-p, --pass-pipeline <text>", "run a pipeline such as 'builtin.module(func.func(cse),symbol-dce)'")
    .option("--load-pass-plugin <file>", "load a module whose default export is a pass or an array of them", collect)
    .option("--verify-each [bool]", "verify the IR after each pass", parseBoolean, true)
    .option("--dump-pass-pipeline", "print the pipeline before it runs")
    .option("--mlir-print-ir-before-all", "print the IR before each pass")
    .option("--mlir-print-ir-after-all", "print the IR after each pass")
    .option("--mlir-print-ir-before <passes>", "print the IR before these passes", collectNames)
    .option("--mlir-print-ir-after <passes>", "print the IR after these passes", collectNames)
    .option("--mlir-print-ir-after-change", "print the IR after a pass only if it changed")
    .option("--mlir-print-ir-after-failure", "print the IR after a pass only if it failed")
    .option("--mlir-print-ir-module-scope", "print the whole module, not just the op that the pass ran on")
    .option("--mlir-pass-statistics", "report what each pass counted");
}

/** Sorts the arguments that no declared flag took into the input file and the flags that should name passes. */
export function splitArguments(args: readonly string[]): { file: string; passFlags: string[] } {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const isFlag = (arg: string, index: number): boolean => index < end && /^-./.test(arg);
  const [file = "-", ...excess] = args.filter((arg, index) => index !== end && !isFlag(arg, index));
  if (excess.length > 0)
    throw new Failure(`too many arguments: expected one input, but found '${excess.join("', '")}' after '${file}'`);
  return { file, passFlags: args.filter(isFlag) };
}

/** Whether the passes must be loaded at all. */
export function needsPasses(flags: PassFlags, passFlags: readonly string[]): boolean {
  const { passPipeline, listPasses, loadPassPlugin, dumpPassPipeline } = flags;
  return passFlags.length > 0 || (passPipeline ?? listPasses ?? loadPassPlugin ?? dumpPassPipeline) !== undefined;
}

import type { Context, Operation } from "@mlir-ts/ir";
import {
  anchorNameOf,
  type Instrumentation,
  irPrinting,
  parsePipeline,
  type Pass,
  PassManager,
  PassMetrics,
  Pipeline,
} from "@mlir-ts/passes";
import { didYouMean } from "@mlir-ts/support";
import { Failure } from "../failure.js";
import { showPhase } from "../io/progress.js";
import { writeError } from "../io/streams.js";
import { type OptFlags, printOptions } from "../opt/flags.js";
import type { Timing } from "../opt/timing.js";

export { describePasses, loadPasses } from "./registry.js";

/** Runs the passes that the command line asks for. Making one finds the faults in that request. */
export class PassRunner {
  private readonly manager: PassManager;
  private readonly metrics = new PassMetrics(() => performance.now());

  /** `passFlags` are the arguments that should name passes, and `otherFlags` those that the command declares. */
  constructor(
    passes: readonly Pass[],
    context: Context,
    private readonly flags: OptFlags,
    passFlags: readonly string[],
    otherFlags: readonly string[],
  ) {
    const chosen = passFlags.map((flag) => passOfFlag(flag, passes, otherFlags));
    if (flags.passPipeline !== undefined && chosen[0]) {
      throw new Failure(`--pass-pipeline cannot be combined with --${chosen[0].name}; add the pass to the pipeline`);
    }
    const { anchor, elements } = flags.passPipeline
      ? parsePipeline(flags.passPipeline, passes)
      : pipelineOf(chosen, flags);
    const progress: Instrumentation = { beforePass: ({ title }) => showPhase(title) };
    const instrumentations = [progress, ...printingOf(flags, passes), this.metrics];
    this.manager = new PassManager({ anchor, context, verifyEach: flags.verifyEach, instrumentations }).add(
      ...elements,
    );
    if (flags.dumpPassPipeline) writeError(`${this.manager.toString()}\n`);
  }

  run(op: Operation): void {
    this.manager.run(op);
  }

  /** Hands `timing` the time of each pass, and writes the statistics if they are wanted. */
  finish(timing: Timing): void {
    const lines = ["Pass statistics report"];
    for (const [name, { milliseconds, statistics }] of this.metrics.passes) {
      timing.add(`Pass ${name}`, milliseconds);
      lines.push(name, ...[...statistics].map(([statistic, count]) => `${String(count).padStart(10)}  ${statistic}`));
    }
    if (this.flags.mlirPassStatistics) writeError(`${lines.join("\n")}\n`);
  }
}

function passOfFlag(flag: string, passes: readonly Pass[], otherFlags: readonly string[]): Pass {
  const [name = "", ...settings] = flag.split("=");
  const pass = passes.find((each) => `--${each.name}` === name);
  if (pass) return pass.withText(settings.join("="), passes);
  const known = [...otherFlags, ...passes.map((each) => `--${each.name}`)];
  throw new Failure(`unknown option '${name}'${didYouMean(name, known)}`);
}

/** A pass that needs another op than a module runs on each such op in the module. */
function pipelineOf(chosen: readonly Pass[], { implicitModule }: OptFlags): Pipeline {
  const pipeline = new Pipeline(implicitModule ? "builtin.module" : "any");
  for (const pass of chosen) {
    const anchor = anchorNameOf(pass) ?? (pass.spec.anchor ? "any" : pipeline.anchor);
    (anchor === pipeline.anchor || !implicitModule ? pipeline : pipeline.nest(anchor)).add(pass);
  }
  return pipeline;
}

function printingOf(flags: OptFlags, passes: readonly Pass[]): Instrumentation[] {
  const { mlirPrintIrBefore: before = [], mlirPrintIrAfter: after = [] } = flags;
  const names = passes.map(({ name }) => name);
  const unknown = [...before, ...after].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Failure(`there is no pass '${unknown}' to print the IR around${didYouMean(unknown, names)}`);
  const onlyAfter = flags.mlirPrintIrAfterFailure ? "failure" : flags.mlirPrintIrAfterChange && "change";
  return [
    irPrinting(writeError, {
      before: flags.mlirPrintIrBeforeAll ?? (({ name }) => before.includes(name)),
      after:
        flags.mlirPrintIrAfterAll ?? (after.length > 0 ? ({ name }) => after.includes(name) : onlyAfter !== undefined),
      onlyAfter,
      moduleScope: flags.mlirPrintIrModuleScope,
      printOptions: printOptions(flags),
    }),
  ];
}

import { passes as ours } from "@mlir-ts/all/passes";
import type { Context, Operation } from "@mlir-ts/ir";
import { anchorNameOf, parsePipelineElements, type Pass, PassManager, Pipeline, PipelineError } from "@mlir-ts/passes";
import { lowerSi } from "si-dialect/passes";
import type { Output } from "../protocol.js";
import { InputError } from "./failure.js";

const ROOT = "builtin.module";
const passes: readonly Pass[] = [...ours, lowerSi];

/** One pass of a pipeline, on all the ops that its place there gives it. */
export interface Stage {
  readonly title: string;
  run(module: Operation, context: Context): void;
}

export function listPasses(): Output<"passes"> {
  return passes.map(({ name, spec }) => ({ name, summary: spec.summary ?? "" }));
}

/** Reads a pipeline, with or without `builtin.module(…)` around it, as passes that can run one at a time. */
export function parseStages(text: string): Stage[] {
  try {
    const elements = parsePipelineElements(text, passes);
    const [first] = elements;
    const isWrapped = elements.length === 1 && first instanceof Pipeline && first.anchor === ROOT;
    return (isWrapped ? first.elements : elements).flatMap((element) => stagesOf(element, []));
  } catch (error) {
    throw error instanceof PipelineError ? new InputError({ cause: "pipeline", message: error.message }) : error;
  }
}

function stagesOf(element: Pass | Pipeline, anchors: readonly string[]): Stage[] {
  if (element instanceof Pipeline) {
    return element.elements.flatMap((inner) => stagesOf(inner, [...anchors, element.anchor]));
  }
  const path = anchors.length > 0 ? anchors : implicitAnchors(element);
  const nested = path.reduceRight<Pass | Pipeline>((inner, anchor) => new Pipeline(anchor).add(inner), element);
  const title = path.reduceRight((inner, anchor) => `${anchor}(${inner})`, element.name);
  return [{ title, run: (module, context) => new PassManager({ anchor: ROOT, context }).add(nested).run(module) }];
}

/** A pass that needs another op than a module runs on each such op in the module. */
function implicitAnchors(pass: Pass): string[] {
  const anchor = anchorNameOf(pass) ?? (pass.spec.anchor ? "any" : ROOT);
  return anchor === ROOT ? [] : [anchor];
}

import { print } from "@mlir-ts/printer";
import { structuredPatch } from "diff";
import type { DiffLine, Input, Output, Step } from "../protocol.js";
import { toFailure } from "./failure.js";
import { displayOptions, located, prepare } from "./program.js";

/** A diff takes time in the square of its edits. Past this many, the whole text counts as replaced. */
const MAX_EDITS = 2000;

/** What each pass does. If one fails, those before it are still reported. */
export async function steps(input: Input<"steps">): Promise<Output<"steps">> {
  const loaded = await prepare(input);
  const show = (): string => located(loaded, () => print(loaded.module, displayOptions(input)));
  const done: Step[] = [];
  let before = show();
  for (const stage of loaded.stages) {
    const start = performance.now();
    try {
      located(loaded, () => stage.run(loaded.module, loaded.context));
    } catch (error) {
      return { steps: done, failure: toFailure(error) };
    }
    const milliseconds = performance.now() - start;
    const after = show();
    done.push({ pass: stage.title, milliseconds, diff: diffOf(before, after) });
    before = after;
  }
  return { steps: done };
}

function diffOf(before: string, after: string): DiffLine[] {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MAX_EDITS });
  if (!patch) return [...linesOf(before, "removed"), ...linesOf(after, "added")];
  return patch.hunks.flatMap(({ lines }, index): DiffLine[] => [
    ...(index > 0 ? [{ kind: "gap", text: "" } as const] : []),
    ...lines.map((line) => ({ kind: kindOf(line), text: line.slice(1) })),
  ]);
}

function kindOf(line: string): DiffLine["kind"] {
  return line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same";
}

function linesOf(text: string, kind: DiffLine["kind"]): DiffLine[] {
  const lines = text.trimEnd().split("\n");
  return lines.map((line) => ({ kind, text: line }));
}

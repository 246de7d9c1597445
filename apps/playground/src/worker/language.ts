import type { Context } from "@mlir-ts/ir";
import { Analysis, type TextRange } from "@mlir-ts/language-service";
import type { Input, Output, Problem, Source, Span } from "../protocol.js";
import { contextFor, loadFullContext } from "./dialects.js";

/** Most questions are about the same text as the one before. */
let latest: { source: string; context: Context; analysis: Analysis } | undefined;

function analyse(source: string, context: Context): Analysis {
  if (latest?.source !== source || latest.context !== context) {
    const dialects = context.registeredDialects.flatMap((name) => context.loadDialect(name) ?? []);
    latest = { source, context, analysis: new Analysis(source, { dialects }) };
  }
  return latest.analysis;
}

function toSpan({ start, end }: TextRange): Span {
  return { from: start, to: end };
}

export async function check({ source }: Source): Promise<Problem[]> {
  const problems = analyse(source, await contextFor(source)).diagnostics();
  return problems.map(({ range, severity, message, related }) => ({
    ...toSpan(range),
    severity,
    message: [message, ...related.map((note) => `note: ${note.message}`)].join("\n"),
  }));
}

export async function hover({ source, offset }: Input<"hover">): Promise<Output<"hover">> {
  const found = analyse(source, await contextFor(source)).hover(offset);
  return found && { ...toSpan(found.range), code: found.code, text: found.description };
}

export async function definition({ source, offset }: Input<"definition">): Promise<Output<"definition">> {
  const range = analyse(source, await contextFor(source)).definition(offset);
  return range && toSpan(range);
}

/** Offers the ops of every dialect, in use or not. */
export async function complete({ source, offset }: Input<"complete">): Promise<Output<"complete">> {
  const found = analyse(source, await loadFullContext()).completions(offset);
  return found && { from: found.range.start, options: found.items.map(({ label, detail }) => ({ label, detail })) };
}

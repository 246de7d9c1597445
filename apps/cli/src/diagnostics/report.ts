import { type Diagnostic, DiagnosticError, type Note, type Severity } from "@mlir-ts/ir";
import { decodeText, type SourceText } from "@mlir-ts/support";
import { describeError } from "../failure.js";
import { writeError } from "../io/streams.js";
import { type Style, styled } from "../io/terminal.js";

const SEVERITY_STYLES: Record<Severity, Style> = { error: "red", warning: "magenta", remark: "blue", note: "cyan" };
/** A line of weights can be megabytes long, so only this many bytes either side of the caret are shown. */
const EXCERPT_REACH = 120;

/** Writes a diagnostic and its notes, each with its line of `source` and a caret. */
export function reportDiagnostic(diagnostic: Diagnostic, source?: SourceText): void {
  const notes = diagnostic.notes.map((note) => render(note, "note", source));
  writeError(render(diagnostic, diagnostic.severity, source) + notes.join(""));
}

/** Writes whatever ended the command, never with a stack trace. */
export function reportFailure(error: unknown): void {
  if (error instanceof DiagnosticError) for (const diagnostic of error.diagnostics) reportDiagnostic(diagnostic);
  else writeError(`${styled("red", "error:")} ${printable(describeError(error))}\n`);
}

function render({ location, message }: Note, severity: Severity, source: SourceText | undefined): string {
  const position = location.filePosition();
  const place = position
    ? `${position.file}:${position.line}:${position.column}:`
    : `${source?.name ?? "<unknown>"}:0:0:`;
  const label = styled(SEVERITY_STYLES[severity], `${severity}:`);
  const heading = `${styled("bold", printable(place))} ${label} ${styled("bold", printable(message))}\n`;
  const line = position && position.file === source?.name ? source.line(position.line) : undefined;
  return position && line && !line.includes(0) ? heading + excerpt(line, Math.max(position.column - 1, 0)) : heading;
}

function excerpt(line: Uint8Array, caret: number): string {
  const [start, end] = [Math.max(caret - EXCERPT_REACH, 0), caret + EXCERPT_REACH];
  const before = (start > 0 ? "..." : "") + printable(decodeText(line.subarray(start, caret)));
  const after = printable(decodeText(line.subarray(caret, end))) + (end < line.length ? "..." : "");
  // Tabs stay, so that the caret lines up whatever their width.
  return `${before}${after}\n${before.replace(/[^\t]/gu, " ")}${styled("green", "^")}\n`;
}

/** Text from the input must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|\p{Cs}/gu, "\ufffd");
}

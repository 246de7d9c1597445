import { Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { DiffLine } from "../../protocol.js";
import { readOnly, viewOfIR } from "./viewer.js";

export function createDiffViewer(label: string, diff: readonly DiffLine[]): EditorView {
  const doc = Text.of(diff.map(({ text }) => text));
  const lines = diff.map(({ kind }, i) => Decoration.line({ class: `diff-${kind}` }).range(doc.line(i + 1).from));
  return new EditorView({
    doc,
    extensions: [viewOfIR(label), readOnly, EditorView.decorations.of(Decoration.set(lines))],
  });
}

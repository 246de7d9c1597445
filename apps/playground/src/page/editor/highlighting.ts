import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { highlight } from "@mlir-ts/language-service";

/** No token spans lines, so lexing what is in view is enough. That is quick enough to do as each key is typed. */
function colour({ visibleRanges, state }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from: first, to } of visibleRanges) {
    // After an elided constant, a quote closes a string.
    const isClosing = first > state.doc.lineAt(first).from && state.sliceDoc(first, first + 1) === '"';
    const from = isClosing ? first + 1 : first;
    for (const { start, end, kind } of highlight(state.sliceDoc(from, to))) {
      builder.add(from + start, from + end, Decoration.mark({ class: `token-${kind}` }));
    }
  }
  return builder.finish();
}

export const highlighting: Extension = ViewPlugin.define(
  (view) => ({
    decorations: colour(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.decorations = colour(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

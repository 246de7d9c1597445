import { standardKeymap } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { highlighting } from "./highlighting.js";

/** What every view of IR has. `label` is its name for a screen reader. */
export function viewOfIR(label: string): Extension {
  return [
    highlighting,
    highlightSpecialChars(),
    search({ top: true }),
    keymap.of([...standardKeymap, ...searchKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}

/** The keyboard can reach and select the text, and a phone shows no keys for it. */
export const readOnly: Extension = [
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ inputmode: "none" }),
];

export function createViewer(label: string): EditorView {
  return new EditorView({ extensions: [viewOfIR(label), readOnly, lineNumbers()] });
}

/** Changes only the part that differs, so that the view stays where it is. */
export function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({ changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) } });
}

import { defaultKeymap, history, historyKeymap, insertNewlineKeepIndent, isolateHistory } from "@codemirror/commands";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { App } from "../app.js";
import { byId } from "../dom.js";
import type { Engine } from "../engine.js";
import type { Store } from "../state/state.js";
import { assistance } from "./assistance.js";
import { elision } from "./elision.js";
import { showProblems } from "./problems.js";
import { viewOfIR } from "./viewer.js";

/** Makes the editor, which keeps its text and the store's source the same. Returns the way to select a part of it. */
export function createSourceEditor(store: Store, engine: Engine): App["reveal"] {
  let text: string | undefined;
  // The editor's line breaks are one character each, and the worker's offsets must be the editor's.
  const publish = ({ doc }: EditorState): void => store.update({ source: (text = doc.toString()) });
  const view = new EditorView({
    parent: byId("source"),
    doc: store.state.source,
    extensions: [
      assistance(store, engine),
      keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      viewOfIR("Source"),
      elision,
      history(),
      drawSelection(),
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      highlightSelectionMatches(),
      EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && publish(state)),
    ],
  });
  publish(view.state);

  // Opening a file or an example is an edit like any other, so it can be undone.
  store.watch(["source"], ({ source }) => {
    if (source === text) return;
    const changes = { from: 0, to: view.state.doc.length, insert: source };
    view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, annotations: isolateHistory.of("full") });
  });
  store.watch(["fileName"], ({ fileName }) => (byId("file-name").textContent = fileName));

  const reveal: App["reveal"] = ({ from, to }, { focus = false } = {}) => {
    const [head, anchor] = [Math.min(from, view.state.doc.length), Math.min(to, view.state.doc.length)];
    view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { yMargin: 80 }) });
    if (focus) view.focus();
  };
  showProblems({ store, engine, reveal }, view);
  return reveal;
}

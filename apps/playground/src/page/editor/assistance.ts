import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, type HoverTooltipSource, keymap } from "@codemirror/view";
import type { Input } from "../../protocol.js";
import { html } from "../dom.js";
import type { Engine } from "../engine.js";
import type { Store } from "../state/state.js";

const NAME = /[%^@#!]?[\w$.]*$/;
const WHOLE_NAME = /^[%^@#!]?[\w$.]*$/;

/** Hover, completion and going to a definition. */
export function assistance(store: Store, engine: Engine): Extension {
  const placeOf = (offset: number): Input<"hover"> => ({ ...store.state, offset });

  const hover: HoverTooltipSource = async (_view, offset) => {
    const answer = await engine.request("hover", placeOf(offset));
    if (answer.kind !== "done" || !answer.value) return null;
    const { from, to, code, text } = answer.value;
    const dom = html("div", { class: "hover" }, html("code", {}, code), text && html("p", {}, text));
    return { pos: from, end: to, above: true, create: () => ({ dom }) };
  };

  const complete: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(NAME)?.text) return null;
    const answer = await engine.request("complete", placeOf(context.pos));
    return answer.kind === "done" && answer.value ? { ...answer.value, validFor: WHOLE_NAME } : null;
  };

  const goToDefinition = (view: EditorView, offset: number): true => {
    const { doc } = view.state;
    void engine.request("definition", placeOf(offset)).then((answer) => {
      if (answer.kind !== "done" || !answer.value || view.state.doc !== doc) return;
      view.dispatch({ selection: { anchor: answer.value.from, head: answer.value.to }, scrollIntoView: true });
      view.focus();
    });
    return true;
  };

  return [
    hoverTooltip(hover, { hideOnChange: true }),
    autocompletion({ override: [complete], icons: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return offset !== null && goToDefinition(view, offset);
      },
    }),
  ];
}

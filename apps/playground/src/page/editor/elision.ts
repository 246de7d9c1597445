import { type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { button } from "../dom.js";

const LONGEST_SHOWN = 1000;
const SHOWN_START = 24;

/** The digits of a hex string, or what is inside `dense<[…]>`. */
const CONSTANT = /(?<="0x)[\da-f]+|(?<=dense<\[)[^<>]+(?=\])/gi;

const showAt = StateEffect.define<number>();

class Ellipsis extends WidgetType {
  constructor(private readonly length: number) {
    super();
  }

  override eq(other: Ellipsis): boolean {
    return other.length === this.length;
  }

  toDOM(view: EditorView): HTMLElement {
    const show = (): void => view.dispatch({ effects: showAt.of(view.posAtDOM(element)) });
    const text = `… ${this.length.toLocaleString("en")} more characters`;
    const element = button({ class: "elided", title: "Show the whole constant" }, show, text);
    return element;
  }
}

function elide(doc: Text, from: number, to: number): Range<Decoration>[] {
  const ranges: Range<Decoration>[] = [];
  let start = from;
  for (const line of doc.iterLines(doc.lineAt(from).number, doc.lineAt(to).number + 1)) {
    for (const { 0: constant, index } of line.length > LONGEST_SHOWN ? line.matchAll(CONSTANT) : []) {
      if (constant.length <= LONGEST_SHOWN) continue;
      const widget = new Ellipsis(constant.length - SHOWN_START);
      ranges.push(Decoration.replace({ widget }).range(start + index + SHOWN_START, start + index + constant.length));
    }
    start += line.length + 1;
  }
  return ranges;
}

/** Hides the bulk of large constants until they are clicked. The document keeps them. */
export const elision: Extension = StateField.define<DecorationSet>({
  create: ({ doc }) => Decoration.set(elide(doc, 0, doc.length)),
  update(before, { changes, effects, newDoc }) {
    let hidden = before.map(changes);
    changes.iterChangedRanges((_from, _to, changedFrom, changedTo) => {
      // Typing inside a constant that was shown must not hide it again.
      if (changedTo - changedFrom <= LONGEST_SHOWN) return;
      const [from, to] = [newDoc.lineAt(changedFrom).from, newDoc.lineAt(changedTo).to];
      hidden = hidden.update({ filterFrom: from, filterTo: to, filter: () => false, add: elide(newDoc, from, to) });
    });
    for (const effect of effects)
      if (effect.is(showAt)) hidden = hidden.update({ filter: (from) => from !== effect.value });
    return hidden;
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});

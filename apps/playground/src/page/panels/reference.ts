import type { ReferenceEntry } from "../../protocol.js";
import type { App } from "../app.js";
import { html } from "../dom.js";
import { type Panel, VIEW } from "./panel.js";

/** The ops, types and attributes of every dialect, from their definitions. */
export class ReferencePanel implements Panel {
  private readonly field = html("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Search ops, types and attributes",
  });
  private readonly count = html("span", { class: "count", role: "status" });
  private readonly list = html("div", { class: "entries" });
  private entries: { readonly name: string; readonly words: string; readonly element: HTMLElement }[] = [];
  readonly element = html("div", { class: "column" }, html("div", { class: "bar" }, this.field, this.count), this.list);

  constructor(private readonly app: App) {
    this.field.addEventListener("input", () => this.search());
  }

  async show(): ReturnType<Panel["show"]> {
    if (this.entries.length > 0) return { kind: "done", value: {} };
    const answer = await this.app.engine.request("reference", null, VIEW);
    if (answer.kind !== "done") return answer;
    this.entries = answer.value.map((entry) => ({
      name: entry.name.toLowerCase(),
      words: [entry.name, entry.summary, ...entry.traits].join(" ").toLowerCase(),
      element: entryView(entry),
    }));
    this.search();
    return answer;
  }

  /** Shows the entries that have every word. Those that have them in their name come first. */
  private search(): void {
    const terms = this.field.value.toLowerCase().split(/\s+/);
    const hasAll = (text: string): boolean => terms.every((term) => text.includes(term));
    const found = this.entries
      .filter(({ words }) => hasAll(words))
      .sort((a, b) => Number(hasAll(b.name)) - Number(hasAll(a.name)));
    this.list.replaceChildren(...found.map(({ element }) => element));
    this.list.scrollTop = 0;
    this.count.textContent = `${found.length} of ${this.entries.length}`;
  }
}

function entryView(entry: ReferenceEntry): HTMLElement {
  const heading = html("summary", {}, html("span", {}, html("code", {}, entry.name), " ", entry.summary));
  const element = html("details", { class: "entry" }, heading);
  element.addEventListener("toggle", () => element.append(detailsView(entry)), { once: true });
  return element;
}

function detailsView({ syntax, sections, traits }: ReferenceEntry): HTMLElement {
  const rows = sections.flatMap(({ title, fields }) => [
    html("dt", {}, title),
    ...fields.map(({ name, description }) => html("dd", {}, html("code", {}, name), " ", description)),
  ]);
  if (traits.length > 0) rows.push(html("dt", {}, "Traits"), html("dd", {}, traits.join(", ")));
  return html("div", {}, syntax && html("pre", {}, syntax), html("dl", {}, ...rows));
}

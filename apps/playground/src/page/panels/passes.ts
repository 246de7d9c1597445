import type { EditorView } from "@codemirror/view";
import type { DiffLine, Step } from "../../protocol.js";
import type { App } from "../app.js";
import { formatTime, html, placeholder } from "../dom.js";
import { createDiffViewer } from "../editor/diff-viewer.js";
import type { State } from "../state/state.js";
import { type Panel, VIEW } from "./panel.js";

/** What each pass changed, and how long it took. */
export class PassesPanel implements Panel {
  readonly element = html("div", { class: "steps" });
  private readonly viewers: EditorView[] = [];

  constructor(private readonly app: App) {}

  async show(state: State): ReturnType<Panel["show"]> {
    const answer = await this.app.engine.request("steps", state, VIEW);
    if (answer.kind !== "done") return answer;
    const { steps, failure } = answer.value;
    const { scrollTop } = this.element;
    for (const viewer of this.viewers.splice(0)) viewer.destroy();
    this.element.replaceChildren(...steps.map((step) => this.stepView(step)));
    if (steps.length === 0 && !failure) {
      this.element.append(placeholder("Add a pass to the pipeline, and what it changes shows here."));
    }
    this.element.scrollTop = scrollTop;
    return answer;
  }

  private stepView({ pass, milliseconds, diff }: Step): HTMLElement {
    const count = (kind: DiffLine["kind"], sign: string): HTMLElement =>
      html("span", { class: kind }, `${sign}${diff.filter((line) => line.kind === kind).length}`);
    const changes = diff.length > 0 ? [count("added", "+"), count("removed", "−")] : [html("span", {}, "no change")];
    const time = html("span", { class: "time" }, formatTime(milliseconds));
    const heading = html("summary", {}, html("code", {}, pass), ...changes, time);
    if (diff.length === 0) return html("details", { class: "step unchanged" }, heading);
    const viewer = createDiffViewer(`Changes by ${pass}`, diff);
    this.viewers.push(viewer);
    return html("details", { class: "step", open: "" }, heading, viewer.dom);
  }
}

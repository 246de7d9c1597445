import type { App } from "../app.js";
import { html } from "../dom.js";
import { createViewer, replaceText } from "../editor/viewer.js";
import type { State } from "../state/state.js";
import { type Panel, VIEW } from "./panel.js";

/** The IR after the pipeline. */
export class ResultPanel implements Panel {
  private readonly viewer = createViewer("Result");
  private readonly note = html(
    "p",
    { class: "note", hidden: "" },
    "Large constants are elided. Downloads have them whole.",
  );
  readonly element = html("div", { class: "column" }, html("div", { class: "editor" }, this.viewer.dom), this.note);

  constructor(private readonly app: App) {}

  async show(state: State): ReturnType<Panel["show"]> {
    const answer = await this.app.engine.request("result", state, VIEW);
    if (answer.kind === "done") {
      replaceText(this.viewer, answer.value.text);
      this.note.hidden = !answer.value.isElided;
    }
    return answer;
  }
}

import type { GraphKind } from "../../protocol.js";
import type { App } from "../app.js";
import { button, html, placeholder } from "../dom.js";
import type { Canvas } from "../graph/canvas.js";
import type { State } from "../state/state.js";
import { type Panel, VIEW } from "./panel.js";

/** A picture of one function. */
export class GraphPanel implements Panel {
  private readonly functions = html("select", { "aria-label": "Function" });
  private readonly stage = html("div", { class: "stage" });
  private canvas: Canvas | undefined;
  readonly element: HTMLElement;

  constructor(private readonly app: App) {
    const { store } = app;
    const choice = (graph: GraphKind, title: string): HTMLElement => {
      const element = button({}, () => store.update({ graph }), title);
      store.watch(["graph"], (state) => (element.ariaPressed = String(state.graph === graph)));
      return element;
    };
    const kinds = html("div", { class: "segments" }, choice("data", "Data flow"), choice("control", "Control flow"));
    this.functions.addEventListener("change", () => store.update({ function: this.functions.value }));
    this.element = html("div", { class: "column" }, html("div", { class: "bar" }, this.functions, kinds), this.stage);
  }

  async show(state: State): ReturnType<Panel["show"]> {
    const [answer, { Canvas }] = await Promise.all([
      this.app.engine.request("graph", state, VIEW),
      import("../graph/canvas.js"),
    ]);
    if (answer.kind !== "done") return answer;
    const { functions, chosen = "", drawing } = answer.value;
    this.functions.replaceChildren(...functions.map((name) => new Option(name, name)));
    this.functions.value = chosen;
    this.functions.hidden = functions.length === 0;
    if (typeof drawing === "string") {
      this.stage.replaceChildren(placeholder(drawing));
    } else {
      this.canvas ??= new Canvas(this.app.reveal);
      if (!this.canvas.element.isConnected) this.stage.replaceChildren(this.canvas.element);
      this.canvas.show(drawing);
    }
    return answer;
  }
}

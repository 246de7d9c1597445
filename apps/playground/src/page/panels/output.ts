import type { App } from "../app.js";
import { byId, formatTime, html, placeholder } from "../dom.js";
import type { Engine } from "../engine.js";
import { failureView } from "./failure.js";
import type { Panel } from "./panel.js";

/** The Run button, and what the program prints. Only the user starts a program. */
export class Runner implements Panel {
  private readonly button = byId("run");
  private readonly output = html("pre", { class: "output", tabindex: 0, "aria-label": "Output", role: "log" });
  private readonly status = html("div", { role: "status" });
  private isRunning = false;
  private unshown = "";
  readonly element = html(
    "div",
    { class: "column" },
    placeholder(
      "Run compiles the result to WebAssembly and calls ",
      html("code", {}, "@main"),
      ". What it prints shows here.",
    ),
  );

  constructor(
    private readonly app: App,
    private readonly engine: Engine,
  ) {
    this.button.addEventListener("click", () => this.toggle());
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
      event.preventDefault();
      event.stopPropagation();
      this.toggle();
    };
    addEventListener("keydown", onKey, { capture: true });
  }

  show(): ReturnType<Panel["show"]> {
    return Promise.resolve({ kind: "done", value: {} });
  }

  private toggle(): void {
    if (this.isRunning) this.engine.stop();
    else void this.run();
  }

  private async run(): Promise<void> {
    const { store } = this.app;
    const say = (text: string): void => this.status.replaceChildren(html("p", { class: "note" }, text));
    store.update({ tab: "output" });
    this.output.replaceChildren();
    this.element.replaceChildren(this.output, this.status);
    this.element.scrollIntoView({ block: "nearest" });
    say("Running…");
    this.setRunning(true);
    const answer = await this.engine.request("run", store.state, { onPrint: (text) => this.print(text) });
    this.flush();
    this.setRunning(false);
    if (answer.kind === "failed") this.status.replaceChildren(failureView(this.app, answer));
    else say(answer.kind === "done" ? `Finished in ${formatTime(answer.value.milliseconds)}.` : "Stopped.");
  }

  /** A program prints in many small pieces, and the page changes once a frame. */
  private print(text: string): void {
    if (this.unshown === "") requestAnimationFrame(() => this.flush());
    this.unshown += text;
  }

  private flush(): void {
    this.output.append(this.unshown);
    this.unshown = "";
    this.output.scrollTop = this.output.scrollHeight;
  }

  private setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.button.textContent = isRunning ? "Stop" : "Run";
    this.button.classList.toggle("running", isRunning);
  }
}

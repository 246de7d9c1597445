import type { Failure } from "../../protocol.js";
import type { App } from "../app.js";
import { button, byId, html } from "../dom.js";
import { type Tab, TABS } from "../state/state.js";
import { failureView } from "./failure.js";
import { GraphPanel } from "./graph.js";
import type { Runner } from "./output.js";
import { type Panel, VIEW } from "./panel.js";
import { PassesPanel } from "./passes.js";
import { ReferencePanel } from "./reference.js";
import { ResultPanel } from "./result.js";

const TYPING_PAUSE_MS = 150;

/** The tabs, the switches, and keeping the panel in view up to date. */
export function setUpPanels(app: App, runner: Runner): void {
  const { store, engine } = app;
  const panels: Record<Tab, Panel> = {
    result: new ResultPanel(app),
    passes: new PassesPanel(app),
    graph: new GraphPanel(app),
    output: runner,
    reference: new ReferencePanel(app),
  };
  setUpTabs(app, panels);
  setUpSwitches(app);

  const container = byId("panels");
  const report = (failure: Failure | undefined): void => {
    byId("failure").replaceChildren(failure ? failureView(app, failure) : "");
    byId("pipeline").ariaInvalid = String(failure?.cause === "pipeline");
  };
  const refresh = async (): Promise<void> => {
    const { state } = store;
    const panel = panels[state.tab];
    const answer = await panel.show(state);
    if (answer.kind === "cancelled" || state !== store.state) return;
    container.ariaBusy = "false";
    panel.element.classList.toggle("stale", answer.kind === "failed");
    report(answer.kind === "failed" ? answer : answer.value.failure);
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  let before = store.state;
  store.watch("all", (state) => {
    const isTyping = state.source !== before.source || state.pipeline !== before.pipeline;
    before = state;
    container.ariaBusy = "true";
    engine.cancel(VIEW.channel);
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), isTyping ? TYPING_PAUSE_MS : 0);
  });
}

function setUpTabs({ store }: App, panels: Record<Tab, Panel>): void {
  for (const [index, tab] of TABS.entries()) {
    const attributes = { role: "tab", id: `${tab}-tab`, "aria-controls": `${tab}-panel` };
    const opener = button(attributes, () => store.update({ tab }), tab.charAt(0).toUpperCase() + tab.slice(1));
    opener.addEventListener("keydown", ({ key }) => {
      const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % TABS.length, Home: 0, End: -1 }[key];
      const next = target === undefined ? undefined : TABS.at(target);
      if (!next) return;
      store.update({ tab: next });
      byId(`${next}-tab`).focus();
    });
    const frame = html("div", { role: "tabpanel", id: `${tab}-panel`, "aria-labelledby": opener.id });
    frame.append(panels[tab].element);
    byId("tabs").append(opener);
    byId("panels").append(frame);
    store.watch(["tab"], (state) => {
      frame.hidden = state.tab !== tab;
      opener.ariaSelected = String(state.tab === tab);
      opener.tabIndex = state.tab === tab ? 0 : -1;
    });
  }
}

function setUpSwitches({ store }: App): void {
  for (const key of ["generic", "locations", "keepNames"] as const) {
    const box = byId(key, HTMLInputElement);
    box.addEventListener("change", () => store.update({ [key]: box.checked }));
    store.watch([key, "tab"], ({ tab, [key]: isOn }) => {
      box.checked = isOn;
      box.disabled = !(tab === "result" || tab === "passes" || (tab === "graph" && key === "keepNames"));
    });
  }
}

import type { App } from "./app.js";
import { byId, placeholder } from "./dom.js";
import { attachMenu, fillMenu } from "./menu.js";

/** The field for the pipeline, and the menu that adds a pass to it. */
export function setUpPipeline({ store, engine }: App): void {
  const field = byId("pipeline", HTMLInputElement);
  field.addEventListener("input", () => store.update({ pipeline: field.value }));
  store.watch(["pipeline"], ({ pipeline }) => {
    if (field.value !== pipeline) field.value = pipeline;
  });

  const menu = byId("pass-menu");
  const opener = byId("add-pass");
  const loadPasses = async (): Promise<void> => {
    if (menu.querySelector("button")) return;
    menu.replaceChildren(placeholder("Loading the passes…"));
    const answer = await engine.request("passes", null);
    if (answer.kind === "failed") menu.replaceChildren(placeholder(answer.message));
    if (answer.kind !== "done") return;
    const add = (name: string) => () => store.update({ pipeline: withPass(store.state.pipeline, name) });
    fillMenu(
      menu,
      answer.value.map(({ name, summary }) => ({ title: name, detail: summary, choose: add(name) })),
    );
  };
  attachMenu(menu, opener);
  opener.addEventListener("click", () => void loadPasses());
}

/** Appends a pass, inside `builtin.module(…)` if that is around the others. */
function withPass(pipeline: string, name: string): string {
  const wrapped = /^builtin\.module\((.*)\)$/.exec(pipeline.trim())?.[1];
  const earlier = (wrapped ?? pipeline).trim().replace(/,$/, "");
  const passes = earlier ? `${earlier}, ${name}` : name;
  return wrapped === undefined ? passes : `builtin.module(${passes})`;
}

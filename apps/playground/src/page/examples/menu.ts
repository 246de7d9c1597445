import { EXAMPLES } from "./examples.js";
import { byId } from "../dom.js";
import type { Store } from "../state/state.js";

/** The menu of examples. It shows the name of one for as long as its source is unchanged. */
export function setUpExamples(store: Store): void {
  const menu = byId("examples", HTMLSelectElement);
  const heading = Object.assign(new Option("Examples", ""), { hidden: true, disabled: true });
  menu.append(heading, ...Object.keys(EXAMPLES).map((title) => new Option(title)));
  menu.addEventListener("change", () => store.update(EXAMPLES[menu.value] ?? {}));
  store.watch(["source"], ({ source }) => {
    menu.value = Object.entries(EXAMPLES).find(([, example]) => example.source === source)?.[0] ?? "";
  });
}

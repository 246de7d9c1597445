import type { App } from "./app.js";
import { createSourceEditor } from "./editor/source-editor.js";
import { Engine } from "./engine.js";
import { FIRST_EXAMPLE } from "./examples/examples.js";
import { setUpExamples } from "./examples/menu.js";
import { setUpFiles } from "./files.js";
import { Runner } from "./panels/output.js";
import { setUpPanels } from "./panels/panels.js";
import { setUpPipeline } from "./pipeline.js";
import { setUpSharing, stateOfLink } from "./sharing.js";
import { Store } from "./state/state.js";
import { loadDraft, saveDraft } from "./state/storage.js";
import { setUpTheme } from "./theme.js";

const TIME_OUT_SECONDS = 30;

function createWorker(): Worker {
  return new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
}

setUpTheme();
const store = new Store((await stateOfLink()) ?? loadDraft() ?? FIRST_EXAMPLE);
const engine = new Engine(createWorker, TIME_OUT_SECONDS);
const app: App = { store, engine, reveal: createSourceEditor(store, engine) };

// A program has a worker of its own, so that editing goes on while it runs.
setUpPanels(app, new Runner(app, new Engine(createWorker)));
setUpPipeline(app);
setUpExamples(store);
setUpFiles(app);
setUpSharing(store);
addEventListener("pagehide", () => saveDraft(store.state));

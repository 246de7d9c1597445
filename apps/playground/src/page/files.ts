import type { Input } from "../protocol.js";
import type { App } from "./app.js";
import { byId, html } from "./dom.js";
import { attachMenu, fillMenu } from "./menu.js";
import { dismissToast, toast } from "./toast.js";

const MAX_FILE_MEGABYTES = 64;
const DOWNLOAD_START_MS = 60_000;

/** Opening, dropping and downloading files. */
export function setUpFiles(app: App): void {
  const picker = byId("file", HTMLInputElement);
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    void open(app, picker.files?.[0]);
    picker.value = "";
  });
  acceptDrops((file) => void open(app, file));

  const menu = byId("download-menu");
  attachMenu(menu, byId("download"));
  fillMenu(menu, [
    { title: "Result as text", detail: ".mlir, after the pipeline", choose: () => download(app, "text") },
    { title: "Result as bytecode", detail: ".mlirbc, after the pipeline", choose: () => download(app, "bytecode") },
    { title: "Source", detail: ".mlir, as it is in the editor", choose: () => download(app, "source") },
  ]);
}

function acceptDrops(onDrop: (file: File | undefined) => void): void {
  const hint = byId("drop-hint");
  // Capturing keeps the editor from inserting the file as text.
  const listen = (type: "dragover" | "dragleave" | "drop"): void => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      hint.hidden = type !== "dragover";
      if (type === "drop") onDrop(event.dataTransfer.files[0]);
    };
    addEventListener(type, handle, { capture: true });
  };
  (["dragover", "dragleave", "drop"] as const).forEach(listen);
}

async function open({ store, engine }: App, file: File | undefined): Promise<void> {
  if (!file) return;
  const refuse = (reason: string): void => toast(`Cannot open ${file.name}: ${reason}`, "error");
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    refuse(`it is larger than ${MAX_FILE_MEGABYTES} MB.`);
    return;
  }
  toast(`Opening ${file.name}…`);
  const answer = await engine.request("open", { file });
  if (answer.kind === "failed") refuse(answer.message);
  if (answer.kind !== "done") return;
  dismissToast();
  store.update({ source: answer.value, fileName: file.name, pipeline: "", function: "", tab: "result" });
}

async function download({ store, engine }: App, format: Input<"save">["format"]): Promise<void> {
  const { state } = store;
  const answer = await engine.request("save", { ...state, format }, { channel: `save ${format}` });
  if (answer.kind === "failed") toast(`Cannot download the result: ${answer.message}`, "error");
  if (answer.kind !== "done") return;
  const name = state.fileName.replace(/\.\w*$/, "") + (format === "bytecode" ? ".mlirbc" : ".mlir");
  const url = URL.createObjectURL(answer.value.slice(0, undefined, "application/octet-stream"));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_START_MS);
}

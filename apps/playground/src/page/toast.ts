import { button, byId, html } from "./dom.js";

const SHOWN_MS = 5000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message over the page. An error stays until it is dismissed. */
export function toast(message: string, kind: "info" | "error" = "info"): void {
  dismissToast();
  const close = button({ class: "icon", "aria-label": "Dismiss" }, dismissToast, "×");
  byId("toast").append(html("div", { class: kind }, html("span", {}, message), close));
  if (kind === "info") timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast(): void {
  clearTimeout(timer);
  byId("toast").replaceChildren();
}

import type { Failure } from "../../protocol.js";
import type { App } from "../app.js";
import { button, html } from "../dom.js";

const HEADINGS = { source: "The source has an error: ", pipeline: "The pipeline has an error: " };

/** A failure's message, and a way to its place. */
export function failureView({ reveal }: App, { message, cause, span }: Failure): HTMLElement {
  return html(
    "div",
    { class: "failure" },
    html("span", {}, cause && html("strong", {}, HEADINGS[cause]), message),
    span && button({}, () => reveal(span, { focus: true }), "Show"),
  );
}

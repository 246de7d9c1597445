import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Problem } from "../../protocol.js";
import type { App } from "../app.js";
import { button, byId, html } from "../dom.js";

const TYPING_PAUSE_MS = 120;
const MAX_LISTED = 50;

/** Checks the source as it changes, and shows its problems in place and in a list. */
export function showProblems({ store, engine, reveal }: App, view: EditorView): void {
  const status = byId("source-status");
  const row = (problem: Problem): HTMLElement => {
    const line = view.state.doc.lineAt(problem.from);
    const place = html("code", {}, `${line.number}:${problem.from - line.from + 1}`);
    const show = (): void => reveal(problem, { focus: true });
    return html("li", { class: problem.severity }, button({}, show, place, " ", html("span", {}, problem.message)));
  };
  const check = async (): Promise<void> => {
    const answer = await engine.request("check", store.state);
    if (answer.kind === "cancelled") return;
    const problems = answer.kind === "done" ? answer.value : [];
    const errors = problems.filter(({ severity }) => severity === "error").length;
    view.dispatch(setDiagnostics(view.state, problems));
    byId("problems").replaceChildren(...problems.slice(0, MAX_LISTED).map(row));
    status.className = answer.kind === "failed" ? "" : errors > 0 ? "error" : "valid";
    status.textContent = answer.kind === "failed" ? "Not checked" : countErrors(errors);
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch(["source"], () => {
    engine.cancel("check");
    clearTimeout(timer);
    timer = setTimeout(() => void check(), TYPING_PAUSE_MS);
  });
}

function countErrors(count: number): string {
  return `${count || "No"} error${count === 1 ? "" : "s"}`;
}

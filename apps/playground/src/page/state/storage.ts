import { parseState, type State } from "./state.js";

const DRAFT = "mlir-ts.draft";
const THEME = "mlir-ts.theme";
const MAX_DRAFT_LENGTH = 2 ** 20;

/** Storage is a convenience, and a browser may forbid it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The state that this tab had before it was reloaded. */
export function loadDraft(): State | undefined {
  return attempt(() => parseState(sessionStorage.getItem(DRAFT) ?? ""));
}

export function saveDraft(state: State): void {
  attempt(() => {
    sessionStorage.removeItem(DRAFT);
    if (state.source.length <= MAX_DRAFT_LENGTH) sessionStorage.setItem(DRAFT, JSON.stringify(state));
  });
}

export function loadTheme(): string | undefined {
  return attempt(() => localStorage.getItem(THEME) ?? undefined);
}

export function saveTheme(theme: string): void {
  attempt(() => localStorage.setItem(THEME, theme));
}

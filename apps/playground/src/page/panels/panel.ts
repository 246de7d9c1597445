import type { Failure } from "../../protocol.js";
import type { Answer } from "../engine.js";
import type { State } from "../state/state.js";

/** Only one panel is in view, so a request for one cancels that for another. */
export const VIEW = { channel: "view" } as const;

/** What a tab shows. */
export interface Panel {
  readonly element: HTMLElement;
  /** Brings it up to date. If that fails it keeps what it showed. A `failure` in the value stopped it part of the way. */
  show(state: State): Promise<Answer<object & { readonly failure?: Failure }>>;
}

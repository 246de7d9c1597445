import type { Span } from "../protocol.js";
import type { Engine } from "./engine.js";
import type { Store } from "./state/state.js";

/** What the parts of the page share. */
export interface App {
  readonly store: Store;
  readonly engine: Engine;
  /** Selects a part of the source and scrolls to it. */
  readonly reveal: (span: Span, options?: { readonly focus?: boolean }) => void;
}

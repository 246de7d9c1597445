import type { GraphKind, Program, Switches } from "../../protocol.js";

export const TABS = ["result", "passes", "graph", "output", "reference"] as const;
export type Tab = (typeof TABS)[number];

/** All that a link holds. */
export interface State extends Program, Switches {
  readonly tab: Tab;
  readonly graph: GraphKind;
  /** The function that the graph shows. */
  readonly function: string;
}

/** A link that lacks a field means the value here, so none of them may ever change. */
export const BLANK: State = {
  source: "",
  fileName: "input.mlir",
  pipeline: "",
  generic: false,
  locations: false,
  keepNames: false,
  tab: "result",
  graph: "data",
  function: "",
};

/** The state that some JSON stands for. Fields that are not known are left out. Throws if it is not a state. */
export function parseState(json: string): State {
  const data: unknown = JSON.parse(json);
  if (typeof data !== "object" || data === null || !("source" in data)) throw new TypeError("expected a source");
  const given = new Map<string, unknown>(Object.entries(data));
  const state = { ...BLANK };
  for (const [key, blank] of Object.entries(BLANK)) {
    const value: unknown = given.get(key) ?? blank;
    if (typeof value !== typeof blank) throw new TypeError(`expected a ${typeof blank} for '${key}'`);
    Object.assign(state, { [key]: value });
  }
  if (!TABS.includes(state.tab) || !["data", "control"].includes(state.graph)) throw new TypeError("unknown view");
  return state;
}

export class Store {
  private readonly watchers: { keys: readonly (keyof State)[]; notify: (state: State) => void }[] = [];

  constructor(private current: State) {}

  get state(): State {
    return this.current;
  }

  update(changes: Partial<State>): void {
    const before = this.current;
    this.current = { ...before, ...changes };
    for (const { keys, notify } of this.watchers) {
      if (keys.some((key) => before[key] !== this.current[key])) notify(this.current);
    }
  }

  /** Calls `notify` now, and whenever one of `keys` changes. */
  watch(keys: readonly (keyof State)[] | "all", notify: (state: State) => void): void {
    this.watchers.push({ keys: keys === "all" ? (Object.keys(BLANK) as (keyof State)[]) : keys, notify });
    notify(this.current);
  }
}

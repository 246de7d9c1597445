import fall from "si-dialect/fall.mlir?raw";
import { BLANK, type State } from "../state/state.js";
import add from "./add.mlir?raw";
import collatz from "./collatz.mlir?raw";
import folding from "./folding.mlir?raw";
import inlining from "./inlining.mlir?raw";
import lowering from "./lowering.mlir?raw";
import unknown from "./unknown.mlir?raw";

function example(fileName: string, source: string, settings: Partial<State> = {}): State {
  return { ...BLANK, fileName, source, keepNames: true, ...settings };
}

/** It needs no pass and only the common dialects, which keeps the first view small. */
export const FIRST_EXAMPLE = example("add.mlir", add, { keepNames: false });

export const EXAMPLES: Readonly<Record<string, State>> = {
  "Add two buffers": FIRST_EXAMPLE,
  Folding: example("folding.mlir", folding, { pipeline: "cse, canonicalize", tab: "passes" }),
  Inlining: example("inlining.mlir", inlining, { pipeline: "inline", tab: "passes" }),
  Lowering: example("lowering.mlir", lowering, { pipeline: "lower-affine, convert-scf-to-cf", tab: "passes" }),
  "Control flow": example("collatz.mlir", collatz, { tab: "graph", graph: "control" }),
  "A dialect of your own": example("fall.mlir", fall, { pipeline: "inline, lower-si", tab: "passes" }),
  "An unknown dialect": example("unknown.mlir", unknown, { tab: "graph" }),
};

import type { Operation } from "@mlir-ts/ir";
import { AsmState } from "@mlir-ts/printer";
import type { Drawing, GraphKind, Input, Output } from "../../protocol.js";
import { displayOptions, load } from "../program.js";
import { controlFlow } from "./control-flow.js";
import { dataFlow } from "./data-flow.js";
import { functionsIn } from "./functions.js";
import { layOut } from "./layout.js";
import { type Describer, GraphTooLarge } from "./model.js";

/** A picture of the function that is asked for, or else of the first. */
export async function graph(input: Input<"graph">): Promise<Output<"graph">> {
  const { module, spanOf } = await load(input);
  const names = new AsmState(module, { ...displayOptions(input), generic: false, debugInfo: false, skipRegions: true });
  const functions = functionsIn(module, names);
  const [first] = functions.keys();
  const chosen = functions.has(input.function) ? input.function : first;
  const drawing = draw(functions.get(chosen ?? "") ?? module, input.graph, { names, spanOf });
  return { functions: [...functions.keys()], chosen, drawing };
}

function draw(root: Operation, kind: GraphKind, describer: Describer): Drawing | string {
  try {
    const drawing = layOut((kind === "data" ? dataFlow : controlFlow)(root, describer));
    return drawing.nodes.length > 0 ? drawing : "There are no ops to draw.";
  } catch (error) {
    if (!(error instanceof GraphTooLarge)) throw error;
    return `This graph is too large to draw: it has ${error.message}. Choose another function or view.`;
  }
}

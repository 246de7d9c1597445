import type { NodeContent } from "../../protocol.js";
import { type Graph, GraphTooLarge } from "./model.js";

// The layout puts nodes in rows, and its work grows with the number of times that an edge passes a row.
const THOROUGH_UP_TO = 500;
const CAREFUL_UP_TO = 3000;
const MAX_PASSINGS = 12_000;

/** How long Graphviz may look for a better layout. Throws if even a hasty one would take too long. */
export function effortFor(graph: Graph): { nslimit: number; mclimit: number } {
  const passings = estimatePassings(graph);
  if (passings > MAX_PASSINGS) throw new GraphTooLarge("too many long edges");
  if (passings > CAREFUL_UP_TO) return { nslimit: 0.2, mclimit: 0.1 };
  return passings > THOROUGH_UP_TO ? { nslimit: 2, mclimit: 0.5 } : { nslimit: 20, mclimit: 1 };
}

function estimatePassings({ nodes, edges }: Graph): number {
  const sources = new Map(nodes.map((node): [NodeContent, NodeContent[]] => [node, []]));
  for (const { from, to } of edges) sources.get(to)?.push(from);
  const rows = new Map<NodeContent, number>();
  for (const [node, inputs] of sources) {
    if (inputs.length === 0) continue;
    const row = 1 + Math.max(...inputs.map((input) => rows.get(input) ?? 0));
    rows.set(node, row);
    // A node without inputs, such as a constant, sinks to just above its first user.
    for (const input of inputs) if (!rows.has(input) && sources.get(input)?.length === 0) rows.set(input, row - 1);
  }
  return edges.reduce((sum, { from, to }) => sum + Math.abs((rows.get(to) ?? 0) - (rows.get(from) ?? 0)), 0);
}

import type { Operation } from "@mlir-ts/ir";
import type { AsmState } from "@mlir-ts/printer";
import type { NodeContent, Span } from "../../protocol.js";

/** The layout's time grows faster than the graph, and no one can read a larger one. */
const MAX_NODES = 1000;
const MAX_EDGES = 2500;
const MAX_LINE_LENGTH = 64;

/** How to speak of the IR. */
export interface Describer {
  /** It prints `{...}` for a region. */
  readonly names: AsmState;
  readonly spanOf: (op: Operation) => Span | undefined;
}

/** A frame around nodes and other groups. */
export interface Group {
  readonly title: string;
  readonly nodes: NodeContent[];
  readonly groups: Group[];
}

export interface Edge {
  readonly from: NodeContent;
  readonly to: NodeContent;
  readonly isDashed?: boolean;
  readonly label?: string;
}

/** Its message says what the graph has too much of. */
export class GraphTooLarge extends Error {}

/** A graph before layout. It refuses to grow past the limits. */
export class Graph {
  readonly root: Group = { title: "", nodes: [], groups: [] };
  readonly edges: Edge[] = [];
  /** In the order of the IR. */
  readonly nodes: NodeContent[] = [];

  addGroup(parent: Group, title: string): Group {
    const group = { title: shorten(title), nodes: [], groups: [] };
    parent.groups.push(group);
    return group;
  }

  addNode(parent: Group, content: NodeContent): NodeContent {
    if (this.nodes.length >= MAX_NODES) throw new GraphTooLarge(`more than ${MAX_NODES} nodes`);
    const node = { ...content, title: shorten(content.title), lines: content.lines.map(shorten) };
    parent.nodes.push(node);
    this.nodes.push(node);
    return node;
  }

  addEdge(edge: Edge): void {
    if (this.edges.push(edge) > MAX_EDGES) throw new GraphTooLarge(`more than ${MAX_EDGES} edges`);
  }
}

/** For an op of unknown syntax, this is all that is known of it. */
export function textAfterName(op: Operation, names: AsmState): string {
  const text = names.print(op);
  return text.slice(text.indexOf(op.name, op.numResults > 0 ? text.indexOf("=") : 0) + op.name.length).trim();
}

function shorten(text: string): string {
  const [line = ""] = text.split("\n", 1);
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH - 1)}…` : line;
}

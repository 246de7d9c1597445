import { instance, type Subgraph } from "@viz-js/viz";
import { type Box, type Curve, type Drawing, type NodeContent, type Point, TEXT } from "../../protocol.js";
import { effortFor } from "./effort.js";
import type { Graph, Group } from "./model.js";

// Graphviz is told only sizes. No text from the IR reaches it, and none of its markup reaches the page.

const POINTS_PER_INCH = 72;
const viz = await instance();

/** The part of Graphviz's JSON that we read. Its y axis points up. */
interface Layout {
  readonly bb: string;
  readonly objects?: readonly { readonly name: string; readonly bb?: string; readonly pos?: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos?: string; readonly lp?: string }[];
}

export function layOut(graph: Graph): Drawing {
  const nodeNames = new Map<NodeContent, string>();
  const groupNames = new Map<Group, string>();
  const subgraphOf = (group: Group): Subgraph => {
    const name = `cluster${groupNames.size}`;
    groupNames.set(group, name);
    const nodes = group.nodes.map((node) => {
      const { width, height } = sizeOf(node);
      const name = `node${nodeNames.size}`;
      nodeNames.set(node, name);
      return { name, attributes: { width: width / POINTS_PER_INCH, height: height / POINTS_PER_INCH } };
    });
    const graphAttributes = { label: placeholder(group.title), margin: 14 };
    return { name, graphAttributes, nodes, subgraphs: group.groups.map(subgraphOf) };
  };
  const { nodes, subgraphs } = subgraphOf(graph.root);
  const font = { fontname: "Courier", fontsize: 12 };
  const layout = viz.renderJSON({
    graphAttributes: { ...font, nodesep: 0.3, ranksep: 0.42, newrank: true, ...effortFor(graph) },
    nodeAttributes: { shape: "box", fixedsize: true, label: "" },
    edgeAttributes: { ...font, arrowsize: 0.7 },
    nodes,
    subgraphs,
    edges: graph.edges.map(({ from, to, label }, id) => ({
      tail: nodeNames.get(from) ?? "",
      head: nodeNames.get(to) ?? "",
      attributes: { id, ...(label && { label: placeholder(` ${label} `) }) },
    })),
  }) as Layout;

  const [, , width = 0, height = 0] = numbersOf(layout.bb);
  const objects = new Map(layout.objects?.map((object) => [object.name, object]));
  const pointOf = (text = ""): Point => {
    const [x = 0, y = 0] = numbersOf(text);
    return { x, y: height - y };
  };
  const groups = [...groupNames].flatMap(([{ title }, name]) => {
    const [left = 0, bottom = 0, right = 0, top = 0] = numbersOf(objects.get(name)?.bb ?? "");
    return right > left ? { title, x: left, y: height - top, width: right - left, height: top - bottom } : [];
  });
  const placed = [...nodeNames].map(([node, name]): Box & NodeContent => {
    const [size, centre] = [sizeOf(node), pointOf(objects.get(name)?.pos)];
    return { ...node, ...size, x: centre.x - size.width / 2, y: centre.y - size.height / 2 };
  });
  const edges = (layout.edges ?? []).map(({ id, pos = "", lp }): Curve => {
    const { isDashed = false, label } = graph.edges[Number(id)] ?? {};
    // The tip of the arrow comes first, as `e,x,y`. The page draws the arrow beyond the end of the curve.
    const points = pos.split(" ").slice(1).map(pointOf);
    return { points, isDashed, label: label === undefined ? undefined : { ...pointOf(lp), text: label } };
  });
  return { width, height, groups, nodes: placed, edges };
}

function sizeOf({ title, lines }: NodeContent): Pick<Box, "width" | "height"> {
  const columns = Math.max(...[title, ...lines].map(columnsOf));
  return {
    width: Math.ceil(columns * TEXT.characterWidth) + 2 * TEXT.paddingX,
    height: (lines.length + 1) * TEXT.lineHeight + 2 * TEXT.paddingY,
  };
}

/** Characters beyond ASCII may be twice as wide. */
function columnsOf(text: string): number {
  return text.length + (text.match(/[^ -~…]/g)?.length ?? 0);
}

function placeholder(text: string): string {
  return "x".repeat(columnsOf(text));
}

function numbersOf(text: string): number[] {
  return text.split(",").map(Number);
}

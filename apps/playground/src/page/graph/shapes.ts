import { type Box, type Curve, type Drawing, type Point, TEXT } from "../../protocol.js";
import { svg } from "../dom.js";

const ARROW = { length: 8, halfWidth: 3.5 };

function frame({ x, y, width, height }: Box, radius: number): SVGElement {
  return svg("rect", { x, y, width, height, rx: radius });
}

export function groupShape(group: Drawing["groups"][number]): SVGElement {
  const title = svg("text", { x: group.x + TEXT.paddingX, y: group.y + TEXT.lineHeight - 2 }, group.title);
  return svg("g", { class: "group" }, frame(group, 10), title);
}

export function nodeShape(node: Drawing["nodes"][number], id: string): SVGElement {
  const texts = [node.title, ...node.lines];
  const lines = texts.map((text, i) =>
    svg("text", { x: node.x + TEXT.paddingX, y: node.y + TEXT.paddingY + (i + 0.5) * TEXT.lineHeight }, text),
  );
  const attributes = { id, class: `node ${node.kind}`, role: "option", "aria-label": texts.join(", ") };
  return svg("g", attributes, frame(node, 6), ...lines);
}

export function edgeShape({ points, isDashed, label }: Curve): SVGElement {
  const [start, ...rest] = points.map(({ x, y }) => `${x},${y}`);
  const end = points.at(-1);
  const before = points.findLast(({ x, y }) => x !== end?.x || y !== end.y);
  return svg(
    "g",
    { class: isDashed ? "edge dashed" : "edge" },
    start && svg("path", { d: `M${start}C${rest.join(" ")}` }),
    end && before && arrowhead(before, end),
    label && svg("text", { x: label.x, y: label.y }, label.text),
  );
}

function arrowhead(from: Point, to: Point): SVGElement {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("polygon", {
    points: `0,${-ARROW.halfWidth} ${ARROW.length},0 0,${ARROW.halfWidth}`,
    transform: `translate(${to.x} ${to.y}) rotate(${degrees})`,
  });
}

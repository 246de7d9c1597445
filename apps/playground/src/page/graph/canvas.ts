import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Drawing, Span } from "../../protocol.js";
import { button, html, svg } from "../dom.js";
import { edgeShape, groupShape, nodeShape } from "./shapes.js";

const MARGIN = 20;
const ZOOM_STEP = 1.3;
/** A graph that would be illegible if it were shown whole starts at its top, at this scale. */
const LEGIBLE_SCALE = 0.5;

/** A drawing with pan and zoom. The arrow keys go from node to node. */
export class Canvas {
  private readonly scene = svg("g");
  private readonly surface = svg("svg", { role: "listbox", "aria-label": "Graph", tabindex: 0 }, this.scene);
  private readonly selection = select(this.surface);
  private readonly zoom = zoom<SVGSVGElement, unknown>().scaleExtent([0.01, 4]).clickDistance(4);
  private drawing: Drawing = { width: 0, height: 0, groups: [], nodes: [], edges: [] };
  private shapes: SVGElement[] = [];
  private current = -1;
  readonly element: HTMLElement;

  constructor(private readonly reveal: (span: Span) => void) {
    this.zoom.on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      this.scene.setAttribute("transform", transform.toString()),
    );
    this.selection.call(this.zoom).on("dblclick.zoom", null);
    this.surface.addEventListener("keydown", (event) => this.onKey(event));
    const controls = html(
      "div",
      { class: "segments zoom" },
      button({ "aria-label": "Zoom out" }, () => this.scale(1 / ZOOM_STEP), "−"),
      button({ "aria-label": "Zoom in" }, () => this.scale(ZOOM_STEP), "+"),
      button({}, () => this.fit(), "Fit"),
    );
    this.element = html("div", { class: "canvas" }, this.surface, controls);
  }

  /** An edit that leaves the drawing's size as it was leaves the user's view of it too. */
  show(drawing: Drawing): void {
    const isResized = drawing.width !== this.drawing.width || drawing.height !== this.drawing.height;
    this.drawing = drawing;
    this.current = -1;
    this.surface.removeAttribute("aria-activedescendant");
    this.shapes = drawing.nodes.map((node, index) => {
      const shape = nodeShape(node, `node-${index}`);
      shape.addEventListener("click", () => this.choose(index));
      return shape;
    });
    this.scene.replaceChildren(...drawing.groups.map(groupShape), ...drawing.edges.map(edgeShape), ...this.shapes);
    if (isResized) this.fit(LEGIBLE_SCALE);
  }

  private choose(index: number): void {
    const [node, shape] = [this.drawing.nodes[index], this.shapes[index]];
    if (!node || !shape) return;
    this.shapes[this.current]?.removeAttribute("aria-selected");
    this.current = index;
    shape.ariaSelected = "true";
    this.surface.setAttribute("aria-activedescendant", shape.id);
    if (node.span) this.reveal(node.span);
  }

  private step(by: number): void {
    this.choose(Math.max(0, this.current + by));
    const node = this.drawing.nodes[this.current];
    if (node) this.zoom.translateTo(this.selection, node.x + node.width / 2, node.y + node.height / 2);
  }

  private scale(factor: number): void {
    this.zoom.scaleBy(this.selection, factor);
  }

  private fit(smallest = 0): void {
    const view = this.surface.getBoundingClientRect();
    const { width, height } = this.drawing;
    const whole = Math.min((view.width - 2 * MARGIN) / width, (view.height - 2 * MARGIN) / height);
    const scale = Math.min(1.1, Math.max(whole, smallest));
    const top = Math.max(MARGIN, (view.height - height * scale) / 2);
    this.zoom.transform(this.selection, zoomIdentity.translate((view.width - width * scale) / 2, top).scale(scale));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "ArrowDown" || event.key === "ArrowRight") this.step(1);
    else if (event.key === "ArrowUp" || event.key === "ArrowLeft") this.step(-1);
    else if (event.key === "+" || event.key === "=") this.scale(ZOOM_STEP);
    else if (event.key === "-") this.scale(1 / ZOOM_STEP);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}

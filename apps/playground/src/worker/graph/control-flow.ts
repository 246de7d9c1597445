import { cond_br } from "@mlir-ts/dialect-cf";
import { RegionBranch, type RegionPoint } from "@mlir-ts/interfaces";
import { type Block, type Operation, type Region, unknownType } from "@mlir-ts/ir";
import type { NodeContent, Span } from "../../protocol.js";
import { type Describer, Graph, type Group } from "./model.js";

const MAX_OPS_SHOWN = 12;

/**
 * A node for each straight run of ops in `root`, and an edge for each way that control can go. An op such as `scf.for`,
 * which says how control passes through its regions, ends a run as a branch does.
 */
export function controlFlow(root: Operation, describer: Describer): Graph {
  const flow = new ControlFlow(describer);
  for (const region of root.regions) flow.addRegion(flow.graph.root, region);
  return flow.graph;
}

/** Where control enters a block or a region, and where it leaves. */
interface Ends {
  readonly entry: NodeContent | undefined;
  readonly exits: readonly NodeContent[];
}

class ControlFlow {
  readonly graph = new Graph();

  constructor(private readonly describer: Describer) {}

  addRegion(group: Group, region: Region): Ends {
    const ends = new Map(region.blocks.map((block) => [block, this.addBlock(group, block)]));
    for (const [{ lastOp, successors }, { exits }] of ends) {
      successors.forEach((successor, index) => {
        const label = cond_br.is(lastOp) ? String(index === 0) : successors.length > 1 ? String(index) : undefined;
        this.connect(exits, ends.get(successor)?.entry, label);
      });
    }
    const exits = [...ends].flatMap(([block, each]) => (block.successors.length === 0 ? each.exits : []));
    return { entry: region.firstBlock && ends.get(region.firstBlock)?.entry, exits };
  }

  private addBlock(group: Group, block: Block): Ends {
    const { names } = this.describer;
    const parameters = block.arguments
      .map((argument) => names.nameOf(argument) + (argument.type === unknownType ? "" : `: ${argument.type}`))
      .join(", ");
    let title = names.nameOf(block) + (parameters && `(${parameters})`);
    let entry: NodeContent | undefined;
    let exits: readonly NodeContent[] = [];
    for (const run of runsOf(block)) {
      const node = this.graph.addNode(group, { kind: "block", title, lines: this.lines(run), span: this.span(run) });
      this.connect(exits, node);
      entry ??= node;
      const last = run.at(-1);
      exits = last ? this.addRegionsOf(group, last, node) : [node];
      title = `after ${last?.name ?? ""}`;
    }
    return { entry, exits };
  }

  /** Returns the nodes from which control reaches what follows `op`, which ends `node`. */
  private addRegionsOf(group: Group, op: Operation, node: NodeContent): readonly NodeContent[] {
    const flow = RegionBranch.of(op);
    if (!flow) return [node];
    const frame = this.graph.addGroup(group, op.name);
    const points = new Map<RegionPoint, Ends>([["parent", { entry: undefined, exits: [node] }]]);
    for (const region of op.regions) if (!region.isEmpty) points.set(region, this.addRegion(frame, region));
    const leaving: NodeContent[] = [];
    for (const [point, { exits }] of points) {
      for (const target of flow.successors(point)) {
        if (target === "parent") leaving.push(...exits);
        else this.connect(exits, points.get(target)?.entry);
      }
    }
    return leaving;
  }

  private lines(run: readonly Operation[]): string[] {
    const show = (op: Operation): string => this.describer.names.print(op).trim();
    if (run.length <= MAX_OPS_SHOWN) return run.map(show);
    const [head, tail] = [run.slice(0, MAX_OPS_SHOWN - 2), run.slice(-1)];
    return [...head.map(show), `… ${run.length - head.length - 1} more ops`, ...tail.map(show)];
  }

  private span(run: readonly Operation[]): Span | undefined {
    const spans = run.flatMap((op) => this.describer.spanOf(op) ?? []);
    if (spans.length === 0) return undefined;
    return spans.reduce((a, b) => ({ from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) }));
  }

  private connect(sources: readonly NodeContent[], to: NodeContent | undefined, label?: string): void {
    if (to) for (const from of sources) this.graph.addEdge({ from, to, label });
  }
}

function runsOf(block: Block): Operation[][] {
  let run: Operation[] = [];
  const runs = [run];
  for (const op of block.operations) {
    run.push(op);
    if (op.next && RegionBranch.of(op)) runs.push((run = []));
  }
  return runs;
}

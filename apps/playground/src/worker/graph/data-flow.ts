import { constantValue } from "@mlir-ts/define";
import { BranchLike } from "@mlir-ts/interfaces";
import {
  AsmPrinter,
  type Block,
  type Operation,
  type Region,
  Terminator,
  UnknownSyntax,
  unknownType,
  type Value,
} from "@mlir-ts/ir";
import type { NodeContent } from "../../protocol.js";
import { type Describer, Graph, type Group, textAfterName } from "./model.js";

const MAX_DETAILS = 3;

/** A node for each op and block argument in `root`, an edge for each use, and a frame around each op with regions. */
export function dataFlow(root: Operation, describer: Describer): Graph {
  return new DataFlow(describer).build(root);
}

class DataFlow {
  private readonly graph = new Graph();
  private readonly producers = new Map<Value, NodeContent>();
  private readonly consumers = new Map<Operation, NodeContent>();

  constructor(private readonly describer: Describer) {}

  build(root: Operation): Graph {
    this.addRegions(this.graph.root, root);
    // A use may come before its definition, so the edges wait for all the nodes.
    for (const [op, node] of this.consumers) {
      for (const operand of new Set(op.operands)) this.connect(this.producers.get(operand), node, false);
      if (!BranchLike.of(op)) continue;
      for (const argument of op.successors.flatMap((block) => block.arguments)) {
        this.connect(node, this.producers.get(argument), true);
      }
    }
    return this.graph;
  }

  private addRegions(group: Group, op: Operation): void {
    const regions = op.regions.filter(({ isEmpty }) => !isEmpty);
    for (const region of regions) {
      const title = `region ${op.regions.indexOf(region)}`;
      this.addRegion(regions.length > 1 ? this.graph.addGroup(group, title) : group, region, op);
    }
  }

  private addRegion(group: Group, region: Region, owner: Operation): void {
    for (const block of region.blocks) {
      const frame = region.hasOneBlock ? group : this.graph.addGroup(group, this.describer.names.nameOf(block));
      this.addBlock(frame, block, owner);
    }
  }

  private addBlock(group: Group, block: Block, owner: Operation): void {
    const { names, spanOf } = this.describer;
    for (const argument of block.arguments) {
      const content = { title: names.nameOf(argument), lines: typeText(argument), span: spanOf(owner) };
      const node = this.graph.addNode(group, { kind: "argument", ...content });
      this.producers.set(argument, node);
      if (block.isEntry) this.connect(this.consumers.get(owner), node, true);
    }
    for (const op of block.operations) {
      if (this.showsRegions(op)) this.addRegionOp(group, op);
      else if (!isBareTerminator(op)) this.addPlainOp(group, op);
    }
  }

  /** Some ops, such as `linalg.matmul`, have a body that their text only implies. The picture leaves it out too. */
  private showsRegions(op: Operation): boolean {
    if (op.regions.every(({ isEmpty }) => isEmpty)) return false;
    return !op.definition.isRegistered || this.describer.names.print(op).includes("{...}");
  }

  private addPlainOp(group: Group, op: Operation): void {
    const constant = op.numResults === 1 ? constantValue(op.result) : undefined;
    const node = this.graph.addNode(group, {
      kind: constant ? "constant" : op.hasTrait(Terminator) ? "terminator" : "op",
      title: op.name,
      lines: [...this.resultLines(op), ...this.detailLines(op)],
      span: this.describer.spanOf(op),
    });
    this.consumers.set(op, node);
    for (const result of op.results) this.producers.set(result, node);
  }

  /** Operands enter at the top of the frame, and results leave from its bottom. */
  private addRegionOp(group: Group, op: Operation): void {
    const frame = this.graph.addGroup(group, "");
    const content = { kind: "region-op", span: this.describer.spanOf(op) } as const;
    this.consumers.set(op, this.graph.addNode(frame, { ...content, title: op.name, lines: this.detailLines(op) }));
    this.addRegions(frame, op);
    if (op.numResults === 0) return;
    const exit = this.graph.addNode(frame, { ...content, title: `end of ${op.name}`, lines: this.resultLines(op) });
    for (const result of op.results) this.producers.set(result, exit);
    for (const { lastOp } of op.regions.flatMap(({ blocks }) => blocks)) {
      if (lastOp?.numSuccessors === 0) this.connect(this.consumers.get(lastOp), exit, true);
    }
  }

  private resultLines({ results }: Operation): string[] {
    return abridge(results, (result) => [this.describer.names.nameOf(result), ...typeText(result)].join(" : "));
  }

  private detailLines(op: Operation): string[] {
    if (!op.hasTrait(UnknownSyntax)) return attributeLines(op);
    const text = textAfterName(op, this.describer.names);
    return text ? [text] : [];
  }

  private connect(from: NodeContent | undefined, to: NodeContent | undefined, isDashed: boolean): void {
    if (from && to) this.graph.addEdge({ from, to, isDashed });
  }
}

/** A terminator that passes nothing on has no part in the data flow, unless it is all that its block has. */
function isBareTerminator(op: Operation): boolean {
  return op.hasTrait(Terminator) && op.numOperands === 0 && op.previous !== undefined;
}

/** The attributes that say something: not those at their default, nor the counts of operands. */
function attributeLines({ attributes, definition }: Operation): string[] {
  const { propertyNames, defaultProperties } = definition.behavior;
  const telling = attributes.filter(
    ({ name, value }) => name !== "operandSegmentSizes" && value !== defaultProperties[propertyNames.indexOf(name)],
  );
  return abridge(telling, ({ name, value }) => {
    const text = AsmPrinter.format((p) => p.printAttribute(value, "always"), { elideElementsLargerThan: 16 });
    return `${name} = ${text}`;
  });
}

function typeText({ type }: Value): string[] {
  return type === unknownType ? [] : [String(type)];
}

function abridge<T>(items: readonly T[], show: (item: T) => string): string[] {
  const lines = items.slice(0, MAX_DETAILS).map(show);
  return items.length > MAX_DETAILS ? [...lines, `and ${items.length - MAX_DETAILS} more`] : lines;
}

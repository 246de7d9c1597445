import type { Operation } from "@mlir-ts/ir";

/** A stack of ops in which each stands once. An op that is pushed again keeps its place. */
export class Worklist {
  private readonly stack: Operation[] = [];
  private readonly members = new Set<Operation>();

  get size(): number {
    return this.stack.length;
  }

  push(op: Operation): void {
    const { size } = this.members;
    if (this.members.add(op).size > size) this.stack.push(op);
  }

  /** The latest op that has not been erased. */
  pop(): Operation | undefined {
    for (let op = this.stack.pop(); op; op = this.stack.pop()) {
      this.members.delete(op);
      if (!op.isErased) return op;
    }
    return undefined;
  }

  reverse(): void {
    this.stack.reverse();
  }

  clear(): void {
    while (this.pop());
  }
}

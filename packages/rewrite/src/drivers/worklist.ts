import type { Operation } from "@mlir-ts/ir";

/** A stack of ops in which each stands once. An op that is pushed again keeps its place. */
export class Worklist {
  private readonly stack: Operation[] = [];
  /** Entries are overwritten, not deleted: in a large table, deleting and adding one key again gets slower each time. */
  private readonly isWaiting = new Map<Operation, boolean>();

  get size(): number {
    return this.stack.length;
  }

  push(op: Operation): void {
    if (this.isWaiting.get(op)) return;
    this.isWaiting.set(op, true);
    this.stack.push(op);
  }

  /** The latest op that has not been erased. */
  pop(): Operation | undefined {
    for (let op = this.stack.pop(); op; op = this.stack.pop()) {
      this.isWaiting.set(op, false);
      if (!op.isErased) return op;
    }
    this.isWaiting.clear();
    return undefined;
  }

  reverse(): void {
    this.stack.reverse();
  }

  clear(): void {
    while (this.pop());
  }
}

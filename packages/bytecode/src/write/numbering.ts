/** Numbers items in the order in which they are first met, which makes the same IR give the same bytes. */
export class Numbering<T> {
  /** Grows as items are met, also while it is being iterated. */
  readonly items: T[] = [];
  private readonly numbers = new Map<T, number>();

  numberOf(item: T): number {
    let number = this.numbers.get(item);
    if (number === undefined) this.numbers.set(item, (number = this.items.push(item) - 1));
    return number;
  }
}

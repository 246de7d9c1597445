import type { Value } from "./value.js";

let nextId = 0;
let lastUsed = -1;

/**
 * A map from values that needs no hashing, because each value remembers its place in the map that was used last.
 * Turning to another map costs that map's size, so this suits one large table at a time, such as a printer's numbering.
 */
export class ValueMap<T> {
  private readonly id = nextId++;
  private readonly keys: Value[] = [];
  private readonly items: T[] = [];

  get(value: Value): T | undefined {
    if (lastUsed !== this.id) this.claimSlots();
    const { slot } = value;
    return slot >= 0 && slot < this.keys.length && this.keys[slot] === value ? this.items[slot] : undefined;
  }

  set(value: Value, item: T): void {
    if (lastUsed !== this.id) this.claimSlots();
    value.assertLive();
    if (value.slot < this.keys.length && this.keys[value.slot] === value) this.items[value.slot] = item;
    else {
      value.slot = this.keys.length;
      this.keys.push(value);
      this.items.push(item);
    }
  }

  private claimSlots(): void {
    lastUsed = this.id;
    this.keys.forEach((value, slot) => {
      if (!value.isErased) value.slot = slot;
    });
  }
}

/** The links of the IR are read-only to everyone but this folder, which keeps them consistent. */
export function writable<T>(node: T): { -readonly [K in keyof T]: T[K] } {
  return node;
}

/** Shared by everything that has no items, since an empty array each would outweigh the ops themselves. */
export const NONE: readonly never[] = [];

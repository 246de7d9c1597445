import type { ByteWriter } from "@mlir-ts/support";

const MAX_ENTRIES = 1 << 13;
const MAX_ENTRY_BYTES = 1 << 10;

/** Remembers how things were spelt. It forgets all when it is full, so that its size is bounded. */
export class ByteCache<Key> {
  private readonly entries = new Map<Key, Uint8Array>();

  /** Writes what is remembered for `key`, if anything, and says whether it did. */
  replay(key: Key, writer: ByteWriter): boolean {
    const bytes = this.entries.get(key);
    if (bytes) writer.writeBytes(bytes);
    return bytes !== undefined;
  }

  /** Remembers what `writer` took since its length was `start`. */
  record(key: Key, writer: ByteWriter, start: number): void {
    const count = writer.length - start;
    const bytes = count <= MAX_ENTRY_BYTES ? writer.recentBytes(count) : undefined;
    if (!bytes) return;
    if (this.entries.size === MAX_ENTRIES) this.entries.clear();
    this.entries.set(key, bytes);
  }
}

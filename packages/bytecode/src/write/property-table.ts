import type { Attribute, OpDefinition, Operation } from "@mlir-ts/ir";
import { concatBytes } from "@mlir-ts/support";
import { writeDeclaredProperties } from "../properties.js";
import { Encoder } from "./encoder.js";
import { EntryWriter } from "./entry-writer.js";
import type { Tables } from "./tables.js";

/** A step of a search that goes by an op's definition and then by each property. The last step finds a number. */
type Trie = Map<OpDefinition | Attribute | undefined, Trie | number>;

/** The properties section. Ops of one kind with the same properties share an entry, which is encoded once. */
export class PropertyTable {
  private readonly known: Trie = new Map();
  private readonly writer: EntryWriter;
  private readonly sizes: number[] = [];

  constructor(private readonly tables: Tables) {
    this.writer = new EntryWriter(tables);
  }

  /** The number of the entry for `op`; undefined if it has no properties. */
  numberOf(op: Operation): number | undefined {
    const { definition, properties } = op;
    if (definition.isRegistered ? properties.length === 0 : !properties[0]) return undefined;
    let trie = this.known;
    let key: OpDefinition | Attribute | undefined = definition;
    for (const property of properties) {
      let next = trie.get(key);
      if (typeof next !== "object") trie.set(key, (next = new Map()));
      trie = next;
      key = property;
    }
    let number = trie.get(key);
    if (typeof number !== "number") trie.set(key, (number = this.encode(op)));
    return number;
  }

  finish(): Encoder {
    const section = new Encoder();
    const bytes = concatBytes(this.writer.out.chunks());
    let start = 0;
    section.writeVarInt(this.sizes.length);
    for (const size of this.sizes) {
      section.writeVarInt(size);
      section.writeBytes(bytes.subarray(start, (start += size)));
    }
    return section;
  }

  private encode(op: Operation): number {
    const { writer } = this;
    const { isRegistered, dialectName } = op.definition;
    const start = writer.out.length;
    const [sole] = op.properties;
    if (!isRegistered && sole) writer.writeAttribute(sole);
    else if (!this.tables.hooksOf(dialectName).writeProperties?.(op, writer)) {
      writer.assertUntouched(start, dialectName);
      writeDeclaredProperties(writer, op);
    }
    return this.sizes.push(writer.out.length - start) - 1;
  }
}

import { AsmPrinter, type DialectBytecode, type Resource, type Uniqued } from "@mlir-ts/ir";
import { ByteWriter } from "@mlir-ts/support";
import { withFlag } from "../format.js";
import { Encoder } from "./encoder.js";
import { EntryWriter } from "./entry-writer.js";
import type { ResourceTable } from "./resources.js";
import { DialectRuns } from "./runs.js";
import type { Tables } from "./tables.js";

/** Spells what has no encoding, and brings the resources that it names into the file. */
class FallbackPrinter extends AsmPrinter {
  constructor(
    writer: ByteWriter,
    private readonly resources: ResourceTable,
  ) {
    super(writer);
  }

  override printResource(resource: Resource): void {
    this.printKeywordOrString(this.resources.handleOf(resource).key);
  }
}

/** The attributes or the types that have been encoded. */
class EncodedEntries<T extends Uniqued> {
  readonly writer: EntryWriter;
  readonly sizes = new DialectRuns();

  constructor(
    private readonly tables: Tables,
    private readonly items: readonly T[],
    private readonly encode: (hooks: DialectBytecode, item: T, writer: EntryWriter) => boolean | undefined,
    private readonly print: (printer: AsmPrinter, item: T) => void,
  ) {
    this.writer = new EntryWriter(tables);
  }

  /** Encodes the items that have been numbered since the last call, and says whether there were any. */
  catchUp(): boolean {
    const { tables, items, writer, sizes } = this;
    const done = sizes.length;
    for (let item = items[done]; item; item = items[sizes.length]) {
      const { dialectName } = item;
      const start = writer.out.length;
      const isEncoded = this.encode(tables.hooksOf(dialectName), item, writer) === true;
      if (!isEncoded) {
        writer.assertUntouched(start, dialectName);
        const text = new ByteWriter();
        this.print(new FallbackPrinter(text, tables.resources), item);
        text.writeByte(0);
        writer.out.writeBytes(text.bytes());
      }
      sizes.add(tables.dialects.numberOf(dialectName), withFlag(writer.out.length - start, isEncoded));
    }
    return sizes.length > done;
  }
}

/** The attributes and types of a file, and the index of their sizes. */
export class EntrySections {
  private readonly attributes;
  private readonly types;

  constructor(tables: Tables) {
    this.attributes = new EncodedEntries(
      tables,
      tables.attributes.items,
      (hooks, attribute, writer) => hooks.writeAttribute?.(attribute, writer),
      (printer, attribute) => printer.printAttribute(attribute),
    );
    this.types = new EncodedEntries(
      tables,
      tables.types.items,
      (hooks, type, writer) => hooks.writeType?.(type, writer),
      (printer, type) => printer.printType(type),
    );
  }

  /** Encodes some of what is numbered and not yet encoded, which may number more. False if there was nothing. */
  catchUp(): boolean {
    return this.attributes.catchUp() || this.types.catchUp();
  }

  finish(): { index: Encoder; data: Encoder } {
    const [index, data] = [new Encoder(), new Encoder()];
    const both = [this.attributes, this.types];
    for (const { sizes } of both) index.writeVarInt(sizes.length);
    for (const { sizes, writer } of both) {
      sizes.writeTo(index);
      data.append(writer.out);
    }
    return { index, data };
  }
}

import { isBytecode, readBytecode, writeBytecodeTo } from "@mlir-ts/bytecode";
import { unknownLocation } from "@mlir-ts/ir";
import { print, printTo } from "@mlir-ts/printer";
import { encodeText, SourceText } from "@mlir-ts/support";
import type { Input, Output } from "../protocol.js";
import { loadFullContext } from "./dialects.js";
import { load, located, printOptions } from "./program.js";

/** The text of a file. Bytecode becomes text with all its constants and locations. */
export async function open({ file }: Input<"open">): Promise<Output<"open">> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isBytecode(bytes)) {
    const source = new SourceText(bytes);
    return source.text(0, source.bytes.length);
  }
  // Invalid IR opens too, in generic form, and shows its errors in the editor.
  const context = await loadFullContext();
  const module = readBytecode(bytes, { context, fileName: file.name, verify: false, borrow: true });
  const locations = new Set([module.location]);
  module.walk((op) => void locations.add(op.location));
  return print(module, { debugInfo: locations.size > 1 || module.location !== unknownLocation });
}

/** A file to download, with nothing elided. */
export async function save(input: Input<"save">): Promise<Output<"save">> {
  if (input.format === "source") return new Blob([encodeText(input.source).slice()]);
  const loaded = await load(input);
  const { module, context } = loaded;
  const chunks: BlobPart[] = [];
  const sink = (chunk: Uint8Array): void => void chunks.push(chunk.slice());
  located(loaded, () =>
    input.format === "text" ? printTo(module, sink, printOptions(input)) : writeBytecodeTo(module, sink, { context }),
  );
  return new Blob(chunks);
}

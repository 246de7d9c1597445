export { type ByteSink, ByteWriter } from "./byte-writer.js";
export { didYouMean } from "./nearest-name.js";
export { type LineColumn, SourceText } from "./source-text.js";
export { StringRef } from "./string-ref.js";
export { compareBytes, compareText, concatBytes, decodeText, encodeText } from "./text.js";
export { TypeID, TypeIDAllocator } from "./type-id.js";

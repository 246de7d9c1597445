import { defineDialect } from "@mlir-ts/define";
import { dialect as arith, materializeConstant } from "@mlir-ts/dialect-arith";
import { AlwaysInlinable } from "@mlir-ts/interfaces";
import * as ops from "./ops/index.js";

export { moreStaticSource } from "./ops/casts.js";
export * from "./ops/index.js";
export { paddingOf, uniformPaddingOf } from "./padding.js";

/** The tensor dialect. */
export const dialect = defineDialect("tensor", {
  summary: "Making, reading, slicing and reshaping tensors",
  ops: Object.values(ops),
  commonTraits: [AlwaysInlinable],
  dependencies: [arith],
  materializeConstant,
});

import { defineDialect } from "@mlir-ts/define";
import { AlwaysInlinable } from "@mlir-ts/interfaces";
import * as ops from "./ops/index.js";

export * from "./ops/index.js";

/** The vector dialect. */
export const dialect = defineDialect("vector", {
  summary: "Operations on n-dimensional vectors",
  ops: Object.values(ops),
  commonTraits: [AlwaysInlinable],
});

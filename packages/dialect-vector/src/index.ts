import { defineDialect } from "@mlir-ts/define";
import * as ops from "./ops/index.js";

export * from "./ops/index.js";

/** The vector dialect. */
export const dialect = defineDialect("vector", {
  summary: "Operations on n-dimensional vectors",
  ops: Object.values(ops),
});

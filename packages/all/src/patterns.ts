import { canonicalizationPatterns as affine } from "@mlir-ts/dialect-affine/patterns";
import { canonicalizationPatterns as cf } from "@mlir-ts/dialect-cf/patterns";
import { canonicalizationPatterns as func } from "@mlir-ts/dialect-func/patterns";
import { canonicalizationPatterns as shape } from "@mlir-ts/dialect-shape/patterns";
import { canonicalizationPatterns as tensor } from "@mlir-ts/dialect-tensor/patterns";
import { canonicalizationPatterns as scf } from "@mlir-ts/dialect-scf/patterns";
import { canonicalizationPatterns as memref } from "@mlir-ts/dialect-memref/patterns";
import type { Pattern } from "@mlir-ts/rewrite";
import { crossDialectPatterns } from "@mlir-ts/transforms";

/** The canonicalization patterns of every dialect of mlir-ts. */
export const canonicalizationPatterns: readonly Pattern[] = [
  // A dialect's own patterns are tried before those that span dialects.
  ...cf,
  ...func,
  ...scf,
  ...shape,
  ...tensor,
  ...memref,
  ...affine,
  ...crossDialectPatterns,
];

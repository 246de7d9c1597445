import { createCanonicalizer, mem2reg, type Pass } from "@mlir-ts/passes";
import { convertScfToCf, lowerAffine } from "@mlir-ts/transforms";
import { canonicalizationPatterns } from "./patterns.js";

/** The pass `canonicalize`, with the patterns of every dialect. */
export const canonicalize = createCanonicalizer(canonicalizationPatterns);

/** Every pass of mlir-ts, for `parsePipeline`. */
export const passes: readonly Pass[] = [
  // In the order of their names.
  canonicalize,
  convertScfToCf,
  mem2reg,
  lowerAffine,
];

export { crossDialectPatterns } from "./canonicalize/index.js";
export { lowerAffine } from "./lower/affine/index.js";

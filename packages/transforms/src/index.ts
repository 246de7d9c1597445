export { crossDialectPatterns } from "./canonicalize/index.js";
export { lowerAffine } from "./lower/affine/index.js";
export { convertScfToCf } from "./lower/scf-to-cf/index.js";

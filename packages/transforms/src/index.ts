export { crossDialectPatterns } from "./canonicalize/index.js";

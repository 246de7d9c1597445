export { parseAttribute, type ParseInput, parseModule, parseOperation, type ParseOptions, parseType } from "./parse.js";

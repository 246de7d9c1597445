export { dialects } from "./dialects.js";

export * from "./load-store.js";
export * from "./print.js";

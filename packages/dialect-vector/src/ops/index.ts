export * from "./load-store.js";

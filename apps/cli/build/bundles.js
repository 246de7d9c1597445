import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const packages = path("../../../packages/");

/** Every run needs these, and they call each other in hot loops. */
const CORE = ["support", "ir", "builtin", "define", "interfaces", "dialect-builtin", "parser", "printer"];

/**
 * For each bundle, the source file of each of its entry points. They are found without `node_modules`, so that a plain
 * `npm install` from git can build the command.
 */
export const bundles = {
  cli: { "bundled:main": path("../src/main.ts") },
  "lsp-library": { "bundled:lsp-library": path("../src/lsp/library.ts") },
};
for (const folder of readdirSync(packages).filter((name) => name !== "capi")) {
  const { name, exports } = JSON.parse(readFileSync(join(packages, folder, "package.json"), "utf8"));
  const bundle = (bundles[CORE.includes(folder) ? "core" : folder] ??= {});
  for (const [subpath, targets] of Object.entries(exports)) {
    bundle[name + subpath.slice(1)] = join(packages, folder, targets["@mlir-ts/source"]);
  }
}

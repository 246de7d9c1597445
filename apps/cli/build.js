// Bundles the command and all packages, from their sources, into one file, and warms V8's code cache for it.
import { rmSync } from "node:fs";
import { devNull } from "node:os";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadBundle } from "./bin/bundle.js";
import { lazyDialects, lspLibrary, packageTable, workspaceSources } from "./build/plugins.js";
import manifest from "./package.json" with { type: "json" };

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

rmSync(path("dist"), { recursive: true, force: true });
const common = {
  tsconfig: path("../../tsconfig.json"),
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  // Cached code cannot use `import()`, so it becomes `require`.
  supported: { "dynamic-import": false },
  legalComments: "external",
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: "warning",
};
await build({ ...common, entryPoints: [path("src/lsp/library.ts")], outfile: path("dist/lsp-library.cjs") });
await build({
  ...common,
  entryPoints: [path("src/main.ts")],
  outfile: path("dist/cli.cjs"),
  banner: { js: '(function (module, require) {"use strict"; const exports = (module.exports = {});' },
  footer: { js: "})" },
  define: { VERSION: JSON.stringify(manifest.version) },
  plugins: [lazyDialects, lspLibrary, packageTable, workspaceSources],
});

// The cache holds the functions that have run, so run the usual ones.
const { main, saveCache } = loadBundle();
await main(["opt", path("build/warm-up.mlir"), "--allow-unregistered-dialect", "-o", devNull]);
saveCache();

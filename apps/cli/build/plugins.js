import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../../packages/", import.meta.url));

/** The source file of each entry point of each package. */
const entryPoints = new Map(
  readdirSync(root).flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    return Object.entries(exports).map(([path, to]) => [
      name + path.slice(1),
      join(root, folder, to["@mlir-ts/source"]),
    ]);
  }),
);

/** Finds the packages without `node_modules`, so that a plain `npm install` from git can build the command. */
export const workspaceSources = {
  name: "workspace-sources",
  setup(build) {
    build.onResolve({ filter: /^@mlir-ts\// }, ({ path }) => ({ path: entryPoints.get(path), sideEffects: false }));
  },
};

/** Hands the registry a `LazyDialect` for each dialect. esbuild runs a module that is `require`d on first use only. */
export const lazyDialects = {
  name: "lazy-dialects",
  setup(build) {
    build.onResolve({ filter: /^@mlir-ts\/dialect-/ }, ({ path, importer }) =>
      importer.endsWith(["all", "src", "dialects.ts"].join(sep)) ? { path, namespace: "lazy" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `export const dialect = { name: "${path.split("dialect-")[1]}", load: () => require("${path}").dialect };`,
    }));
  },
};

/** Leaves the protocol's library out of the bundle. The path is relative to `bin`, whose `require` the bundle uses. */
export const lspLibrary = {
  name: "lsp-library",
  setup(build) {
    build.onResolve({ filter: /^\.\/library\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith(`${sep}lsp`) ? { path: "../dist/lsp-library.cjs", external: true } : undefined,
    );
  },
};

/** The module `bundled:packages`: a function for each entry point that gives its exports, for plugins to import. */
export const packageTable = {
  name: "package-table",
  setup(build) {
    const shared = [...entryPoints.keys()].filter((name) => name !== "@mlir-ts/capi");
    build.onResolve({ filter: /^bundled:packages$/ }, ({ path }) => ({ path, namespace: "table" }));
    build.onLoad({ filter: /./, namespace: "table" }, () => ({
      contents: `export default { ${shared.map((name) => `"${name}": () => require("${name}")`)} };`,
    }));
  },
};

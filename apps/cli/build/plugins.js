import { sep } from "node:path";
import { bundles } from "./bundles.js";

/** Keeps the entry points of other bundles out of the one that has `own`. Its entry gives a function for each of those. */
export function bundleOf(own) {
  const names = new Set(Object.values(bundles).flatMap(Object.keys));
  return {
    name: "bundle",
    setup(build) {
      build.onResolve({ filter: /^bundled:entry$/ }, ({ path }) => ({ path, namespace: "entry" }));
      // esbuild runs a module that is `require`d on first use only.
      build.onLoad({ filter: /./, namespace: "entry" }, () => ({
        contents: `module.exports = { ${Object.keys(own).map((name) => `"${name}": () => require("${name}")`)} };`,
      }));
      build.onResolve({ filter: /^(@mlir-ts\/|bundled:)/ }, ({ path }) => {
        if (own[path]) return { path: own[path], sideEffects: false };
        return names.has(path) || path.startsWith("bundled:")
          ? { path, external: true, sideEffects: false }
          : undefined;
      });
    },
  };
}

/** Hands the registry a `LazyDialect` for each dialect. */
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

/** Leaves the protocol's library to its own bundle. */
export const lspLibrary = {
  name: "lsp-library",
  setup(build) {
    build.onResolve({ filter: /^\.\/library\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith(`${sep}lsp`) ? { path: "bundled:lsp-library", external: true } : undefined,
    );
  },
};

/** Commander imports `node:child_process` for a feature that we do not use, and that takes a twentieth of a short run. */
export const lazyChildProcess = {
  name: "lazy-child-process",
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes(`${sep}commander${sep}`) ? { path, namespace: "spawn" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "spawn" }, () => ({
      contents: `exports.spawn = (...args) => require("node:child_process").spawn(...args);`,
    }));
  },
};

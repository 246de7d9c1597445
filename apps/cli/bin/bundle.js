const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "../dist/cli.cjs");
// V8 takes a code cache only from its own version.
const cacheFile = join(__dirname, `../dist/cli.${process.versions.v8}.cache`);

/** Runs the bundle, with V8's code cache if the build left one, and returns its exports and a way to save the cache. */
exports.loadBundle = function loadBundle() {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  const bundle = {};
  script.runInThisContext()(bundle, require);
  return { ...bundle.exports, saveCache: () => writeFileSync(cacheFile, script.createCachedData()) };
};

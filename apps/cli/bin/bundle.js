// The command is a bundle for each package, so that a run reads only what it uses. This loads them.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const dist = (name) => join(__dirname, "../dist", name);
// V8 takes a code cache only from its own version.
const cacheOf = (bundle) => dist(`${bundle}.${process.versions.v8}.cache`);

/** The bundle of each entry point. */
const homes = JSON.parse(readFileSync(dist("bundles.json"), "utf8"));
const bundles = new Map();
const modules = new Map();

/** Runs a bundle, with its code cache if the build left one. It gives a function for each of its entry points. */
function open(bundle) {
  const filename = dist(`${bundle}.cjs`);
  const cachedData = existsSync(cacheOf(bundle)) ? readFileSync(cacheOf(bundle)) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  const module = {};
  script.runInThisContext()(module, load);
  bundles.set(bundle, { script, entryPoints: module.exports });
  return bundles.get(bundle);
}

/** The `require` of the bundles. */
function load(name) {
  if (name === "bundled:packages") return { names: Object.keys(homes).filter((key) => key.startsWith("@")), load };
  if (!Object.hasOwn(homes, name)) return require(name);
  if (!modules.has(name)) {
    const { entryPoints } = bundles.get(homes[name]) ?? open(homes[name]);
    // Plain fields in place of getters, on an object that V8 keeps fast because it is a prototype.
    const exported = Object.defineProperty({ ...entryPoints[name]() }, "__esModule", { value: true });
    Object.create(exported);
    modules.set(name, exported);
  }
  return modules.get(name);
}

/** Saves the code of each bundle that has been loaded, with that of the functions that have run. */
function saveCaches() {
  for (const [bundle, { script }] of bundles) writeFileSync(cacheOf(bundle), script.createCachedData());
}

module.exports = { load, saveCaches };

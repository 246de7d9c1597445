// Compares each entry point's built declarations with its report in the package's `api` folder, or with `--update`
// rewrites the reports. Either way, every export needs a doc comment.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { entryPoints, publicPackages, root } from "../release/workspace.js";
import { report } from "./report.js";

const { update } = parseArgs({ options: { update: { type: "boolean" } } }).values;
const scratch = mkdtempSync(join(tmpdir(), "mlir-ts-api-"));
const packages = publicPackages().filter((pkg) => entryPoints(pkg).length > 0);
const declarations = packages.flatMap((pkg) => entryPoints(pkg).map(({ files }) => join(pkg.path, files.types)));

const configOf = (pkg, { files }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: join(pkg.path, "package.json"),
    configObject: {
      projectFolder: pkg.path,
      mainEntryPointFilePath: join(pkg.path, files.types),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { extends: join(root, "tools/config/tsconfig.base.json"), files: declarations } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: scratch,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
    },
  });

// One program serves every entry point, since making it is most of the work.
const compilerState = CompilerState.create(configOf(packages[0], entryPoints(packages[0])[0]));

function extract(pkg, entry) {
  const messageCallback = (message) => (message.handled = true);
  Extractor.invoke(configOf(pkg, entry), { compilerState, localBuild: true, messageCallback });
  return readFileSync(join(scratch, "report.api.md"), "utf8");
}

/** The exports that a report marks as undocumented. One that it had to rename is exported below its declaration. */
function undocumented(text) {
  const marked = /^\/\/ @public.*\(undocumented\)\n(export )?(?:abstract )?\w+ ([\w$]+)/gm;
  return [...text.matchAll(marked)]
    .filter(([, exported, name]) => exported || text.includes(`export { ${name} `))
    .map(([, , name]) => name);
}

function check(pkg) {
  const folder = join(pkg.path, "api");
  const reports = new Map(entryPoints(pkg).map((entry) => [`${entry.name}.api.md`, extract(pkg, entry)]));
  if (update) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [file, text] of reports) writeFileSync(join(folder, file), text);
  }
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const committed = new Map(files.map((file) => [file, readFileSync(join(folder, file), "utf8")]));
  return [...new Set([...files, ...reports.keys()])].flatMap((file) => {
    const names = undocumented(reports.get(file) ?? "");
    return [
      reports.get(file) !== committed.get(file) && "is out of date: run `pnpm api:update`",
      names.length > 0 && `has exports with no doc comment: ${names.join(", ")}`,
    ]
      .filter(Boolean)
      .map((problem) => `${pkg.folder}/api/${file} ${problem}`);
  });
}

try {
  report(packages.flatMap(check));
} finally {
  rmSync(scratch, { recursive: true });
}

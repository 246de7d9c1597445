// Turns the pending changesets of the workspace in the current folder into versions and changelogs.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publicPackages, root } from "./workspace.js";

const COMMAND = "mlir-ts";

const versions = () => new Map(publicPackages(".").map(({ manifest }) => [manifest.name, manifest.version]));
const applyChangesets = () =>
  execFileSync(process.execPath, [join(root, "node_modules/@changesets/cli/bin.js"), "version"], { stdio: "inherit" });

const before = versions();
applyChangesets();
const bumped = [...versions()].filter(([name, version]) => version !== before.get(name));

// The command bundles the packages instead of depending on them, so changesets cannot see that it must follow.
if (bumped.length > 0 && !bumped.some(([name]) => name === COMMAND)) {
  const list = bumped.map(([name, version]) => `${name}@${version}`).join(", ");
  writeFileSync(".changeset/rebuild-command.md", `---\n"${COMMAND}": patch\n---\n\nRebuilt for ${list}.\n`);
  applyChangesets();
}

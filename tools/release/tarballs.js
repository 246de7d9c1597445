import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { publicPackages, root } from "./workspace.js";

/** Packs every public package, as it is built now, into `folder`. Returns the path of each tarball by package name. */
export function packAll(folder) {
  const packages = publicPackages().map(({ manifest }) => manifest);
  const pnpm = join(root, "node_modules/pnpm/bin/pnpm.cjs");
  const filters = packages.map(({ name }) => `--filter=${name}`);
  execFileSync(process.execPath, [pnpm, ...filters, "pack", "--pack-destination", folder], {
    cwd: root,
    encoding: "utf8",
  });
  const file = (name, version) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  return new Map(packages.map(({ name, version }) => [name, join(folder, file(name, version))]));
}

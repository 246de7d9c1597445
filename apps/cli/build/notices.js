import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The licence of each library that one of the bundled `files`, given relative to `base`, comes from. */
export function notices(files, base) {
  const libraries = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const sections = [...libraries].map((library) => {
    const folder = resolve(base, library);
    const read = (file) => readFileSync(join(folder, file), "utf8").trim();
    const { name, version } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|thirdpartynotices)/i.test(file));
    if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
    return [`==== ${name} ${version} ====`, ...texts.map(read)].join("\n\n");
  });
  return ["The mlir-ts command includes these libraries.", ...sections.sort()].join("\n\n") + "\n";
}

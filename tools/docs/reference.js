// Builds the API reference, with a module for each entry point, into dist/reference.
import { join } from "node:path";
import { Application, Converter } from "typedoc";
import { entryPoints, publicPackages, root, SOURCE } from "../release/workspace.js";

const specifiers = new Map(
  publicPackages().flatMap((pkg) =>
    entryPoints(pkg).map(({ specifier, files }) => [join(pkg.path, files[SOURCE]), specifier]),
  ),
);
const typedoc = await Application.bootstrap({
  name: "mlir-ts",
  entryPoints: [...specifiers.keys()].map((file) => file.replaceAll("\\", "/")),
  tsconfig: join(root, "tsconfig.json"),
  readme: "none",
  excludeInternal: true,
  disableSources: true,
  skipErrorChecking: true,
  validation: { notExported: false },
});
// Modules take the names that users import, not those of their files.
typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.parent?.isProject()) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0]?.fileName;
  if (file !== undefined) reflection.name = specifiers.get(join(file)) ?? reflection.name;
});
const project = await typedoc.convert();
if (project === undefined) process.exit(1);
await typedoc.generateDocs(project, join(root, "dist/reference"));

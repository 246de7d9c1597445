import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describeError, Failure } from "../failure.js";

/** The `import()` of the script that started the command. */
export type Importer = (url: string) => Promise<{ readonly default?: unknown }>;

/** The items that the module at `path` has as its default export: one `noun`, or an array of them. */
export async function loadPlugin<T>(
  path: string,
  noun: string,
  isItem: (item: unknown) => item is T,
  importModule: Importer,
): Promise<T[]> {
  if (!existsSync(path)) throw new Failure(`the ${noun} plugin '${path}' does not exist`);
  (await import("./share-packages.js")).sharePackages();
  const { default: exported } = await importModule(pathToFileURL(path).href).catch((error: unknown) => {
    throw new Failure(`the ${noun} plugin '${path}' threw while loading: ${describeError(error)}`);
  });
  const items: unknown[] = Array.isArray(exported) ? exported : [exported];
  if (items.every(isItem)) return items;
  const stray = items.find((item) => !isItem(item));
  const found = stray === undefined ? "nothing" : `a value of type ${typeof stray}`;
  throw new Failure(`the default export of '${path}' must be a ${noun} or an array of them, but it holds ${found}`);
}

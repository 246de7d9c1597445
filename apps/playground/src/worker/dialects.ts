import { dialect as arith } from "@mlir-ts/dialect-arith";
import { dialect as builtin } from "@mlir-ts/dialect-builtin";
import { dialect as cf } from "@mlir-ts/dialect-cf";
import { dialect as func } from "@mlir-ts/dialect-func";
import { dialect as memref } from "@mlir-ts/dialect-memref";
import { dialect as scf } from "@mlir-ts/dialect-scf";
import { Context } from "@mlir-ts/ir";

const common = [builtin, func, arith, cf, memref, scf];
const commonNames = new Set(common.map(({ name }) => name));

/** Whatever may be a dialect's name: a word before a dot, or as in `!name<…>`. A false match only costs a download. */
const DIALECT_NAME = /(?<![\w$.%@^])[a-z_]\w*(?=\.[a-z_])|(?<=[!#])[a-z_]\w*(?=<)/gi;

const commonContext = new Context({ dialects: common, allowUnregisteredDialects: true });
let fullContext: Context | undefined;

/** A context with every dialect, the example's included. */
export async function loadFullContext(): Promise<Context> {
  const { dialects } = await import("./all-dialects.js");
  return (fullContext ??= new Context({ dialects, allowUnregisteredDialects: true }));
}

/** A context that knows each dialect of ours that `source` uses. The rarer dialects are downloaded only if needed. */
export async function contextFor(source: string): Promise<Context> {
  if (fullContext) return fullContext;
  for (const [name] of source.matchAll(DIALECT_NAME)) if (!commonNames.has(name)) return loadFullContext();
  return commonContext;
}

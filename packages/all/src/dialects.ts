import { dialect as builtin } from "@mlir-ts/dialect-builtin";
import { dialect as func } from "@mlir-ts/dialect-func";
import type { Dialect, LazyDialect } from "@mlir-ts/ir";

/** Every dialect of mlir-ts, for `new Context({ dialects })`. The CLI's bundle makes each of them lazy. */
export const dialects: readonly (Dialect | LazyDialect)[] = [builtin, func];

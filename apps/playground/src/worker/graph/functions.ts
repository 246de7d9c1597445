import { FunctionLike, symbolNameOf } from "@mlir-ts/interfaces";
import { type Operation, UnknownSyntax } from "@mlir-ts/ir";
import type { AsmState } from "@mlir-ts/printer";
import { textAfterName } from "./model.js";

/** What unknown syntax most likely defines: a symbol at its start, after keywords such as `private`. */
const LEADING_SYMBOL = /^(?:\w+ )*@([\w$.]+)/;

/** What can be drawn, by its path: each op with a body in `module`, unless it only holds more functions. */
export function functionsIn(module: Operation, names: AsmState): Map<string, Operation> {
  const symbolOf = (op: Operation): string | undefined =>
    op.hasTrait(UnknownSyntax) ? LEADING_SYMBOL.exec(textAfterName(op, names))?.[1] : symbolNameOf(op);
  const found = new Map<string, Operation>();
  const search = (parent: Operation, prefix: string): void => {
    for (const op of childrenWithBodies(parent)) {
      const symbol = symbolOf(op);
      const path = prefix + (symbol === undefined ? op.name : `@${symbol}`);
      const isModule = !FunctionLike.of(op) && childrenWithBodies(op).some((child) => symbolOf(child) !== undefined);
      if (isModule) search(op, symbol === undefined ? prefix : `${path}::`);
      else found.set(found.has(path) ? `${path} (${found.size + 1})` : path, op);
    }
  };
  search(module, "");
  return found;
}

function childrenWithBodies({ regions }: Operation): Operation[] {
  const children = regions.flatMap(({ blocks }) => blocks).flatMap(({ operations }) => operations);
  return children.filter((op) => op.regions.some(({ isEmpty }) => !isEmpty));
}

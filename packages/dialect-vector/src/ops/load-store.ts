import { indexType, type MemRefType, VectorType } from "@mlir-ts/builtin";
import {
  anyMemRef,
  anyVector,
  boolValue,
  confined,
  defineOp,
  i64Value,
  optional,
  variadic,
  withDefault,
} from "@mlir-ts/define";
import { foldOperandCasts } from "@mlir-ts/dialect-memref";
import { effectsOn } from "@mlir-ts/interfaces";
import type { Operation, Value } from "@mlir-ts/ir";

const position = { base: anyMemRef, indices: variadic(indexType) };
const hints = {
  nontemporal: optional(withDefault(boolValue, false)),
  alignment: optional(confined(i64Value, "that is a power of two", (bytes) => /^10*$/.test(bytes.toString(2)))),
};

function verifyAccess(op: Operation<{ base: Value<MemRefType>; indices: readonly Value[] }>, vector: VectorType): void {
  const { base, indices } = op.fields;
  const { elementType, rank } = base.type;
  const isOneElement = !vector.isScalable && vector.numElements === 1;
  const strides = base.type.stridesAndOffset()?.strides;
  if (!isOneElement && (!strides || (strides.at(-1) ?? 1) !== 1)) {
    throw op.error(`needs a memref whose last stride is 1, but has '${base.type}'`);
  }
  if (rank < vector.rank) throw op.error(`needs a memref of at least the rank of '${vector}', but has '${base.type}'`);
  if (elementType !== (elementType instanceof VectorType ? vector : vector.elementType)) {
    throw op.error(`needs a vector that suits the elements of '${base.type}', but has '${vector}'`);
  }
  if (indices.length !== rank)
    throw op.error(`needs an index for each dimension of '${base.type}', but has ${indices.length}`);
}

/** `vector.load` */
export const load = defineOp("vector.load", {
  operands: position,
  attributes: hints,
  results: { result: anyVector },
}).with({
  summary: "Reads a vector from a memref",
  traits: [effectsOn({ base: "read" })],
  format: "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
  verify: (op) => verifyAccess(op, op.fields.result.type),
  fold: (op) => foldOperandCasts(op),
});

/** `vector.store` */
export const store = defineOp("vector.store", {
  operands: { valueToStore: anyVector, ...position },
  attributes: hints,
}).with({
  summary: "Writes a vector to a memref",
  traits: [effectsOn({ base: "write" })],
  format: "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)",
  verify: (op) => verifyAccess(op, op.fields.valueToStore.type),
  fold: (op) => foldOperandCasts(op),
});

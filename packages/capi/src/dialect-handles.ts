import { dialect as affine } from "@mlir-ts/dialect-affine";
import { dialect as arith } from "@mlir-ts/dialect-arith";
import { dialect as bufferization } from "@mlir-ts/dialect-bufferization";
import { dialect as cf } from "@mlir-ts/dialect-cf";
import { dialect as func } from "@mlir-ts/dialect-func";
import { dialect as memref } from "@mlir-ts/dialect-memref";
import { dialect as scf } from "@mlir-ts/dialect-scf";
import { dialect as shape } from "@mlir-ts/dialect-shape";
import { dialect as tensor } from "@mlir-ts/dialect-tensor";
import { dialect as ub } from "@mlir-ts/dialect-ub";
import type { Dialect } from "@mlir-ts/ir";
import type { MlirDialectHandle } from "./core/handle-types.js";
import { handleOf } from "./core/ownership.js";

function handleGetter(dialect: Dialect): () => MlirDialectHandle {
  return () => handleOf("DialectHandle", dialect);
}

/** The affine dialect. */
export const mlirGetDialectHandle__affine__ = /* @__PURE__ */ handleGetter(affine);
/** The arith dialect. */
export const mlirGetDialectHandle__arith__ = /* @__PURE__ */ handleGetter(arith);
/** The bufferization dialect. */
export const mlirGetDialectHandle__bufferization__ = /* @__PURE__ */ handleGetter(bufferization);
/** The cf dialect. */
export const mlirGetDialectHandle__cf__ = /* @__PURE__ */ handleGetter(cf);
/** The func dialect. */
export const mlirGetDialectHandle__func__ = /* @__PURE__ */ handleGetter(func);
/** The memref dialect. */
export const mlirGetDialectHandle__memref__ = /* @__PURE__ */ handleGetter(memref);
/** The scf dialect. */
export const mlirGetDialectHandle__scf__ = /* @__PURE__ */ handleGetter(scf);
/** The shape dialect. */
export const mlirGetDialectHandle__shape__ = /* @__PURE__ */ handleGetter(shape);
/** The tensor dialect. */
export const mlirGetDialectHandle__tensor__ = /* @__PURE__ */ handleGetter(tensor);
/** The ub dialect. */
export const mlirGetDialectHandle__ub__ = /* @__PURE__ */ handleGetter(ub);

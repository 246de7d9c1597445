import * as c from "@mlir-ts/capi";

const str = c.mlirStringRefCreateFromCString;

interface OpParts {
  readonly operands?: readonly c.MlirValue[];
  /** Left out for an op that has none. */
  readonly results?: readonly c.MlirType[] | "inferred";
  /** Each as its text. */
  readonly attributes?: Readonly<Record<string, string>>;
  /** The one block of the op's one region. */
  readonly body?: c.MlirBlock;
}

/** Creates an op at the end of `block`, and returns its first result, if it has one. */
function append(location: c.MlirLocation, block: c.MlirBlock, name: string, parts: OpParts = {}): c.MlirValue {
  const { operands = [], results = [], attributes = {}, body } = parts;
  const ctx = c.mlirLocationGetContext(location);
  const state = c.mlirOperationStateGet(str(name), location);
  c.mlirOperationStateAddOperands(state, operands.length, operands);
  if (results === "inferred") c.mlirOperationStateEnableResultTypeInference(state);
  else c.mlirOperationStateAddResults(state, results.length, results);
  for (const [key, text] of Object.entries(attributes)) {
    const named = c.mlirNamedAttributeGet(c.mlirIdentifierGet(ctx, str(key)), c.mlirAttributeParseGet(ctx, str(text)));
    c.mlirOperationStateAddAttributes(state, 1, [named]);
  }
  if (body) {
    const region = c.mlirRegionCreate();
    c.mlirRegionAppendOwnedBlock(region, body);
    c.mlirOperationStateAddOwnedRegions(state, 1, [region]);
  }
  const op = c.mlirOperationCreate(state);
  c.mlirBlockAppendOwnedOperation(block, op);
  return c.mlirOperationGetNumResults(op) > 0 ? c.mlirOperationGetResult(op, 0) : null;
}

/** A module with `@add`, which adds its second `memref<?xf32>` to its first, element by element. */
function buildAdd(ctx: c.MlirContext): c.MlirModule {
  c.mlirDialectHandleLoadDialect(c.mlirGetDialectHandle__func__(), ctx);
  c.mlirDialectHandleLoadDialect(c.mlirGetDialectHandle__arith__(), ctx);
  c.mlirDialectHandleLoadDialect(c.mlirGetDialectHandle__memref__(), ctx);
  c.mlirDialectHandleLoadDialect(c.mlirGetDialectHandle__scf__(), ctx);

  const loc = c.mlirLocationUnknownGet(ctx);
  const index = c.mlirIndexTypeGet(ctx);
  const buffer = c.mlirMemRefTypeContiguousGet(c.mlirF32TypeGet(ctx), 1, [c.mlirShapedTypeGetDynamicSize()], null);
  const module = c.mlirModuleCreateEmpty(loc);

  const entry = c.mlirBlockCreate(2, [buffer, buffer], [loc, loc]);
  const [lhs, rhs] = [c.mlirBlockGetArgument(entry, 0), c.mlirBlockGetArgument(entry, 1)];
  append(loc, c.mlirModuleGetBody(module), "func.func", {
    attributes: { sym_name: '"add"', function_type: "(memref<?xf32>, memref<?xf32>) -> ()" },
    body: entry,
  });
  const zero = append(loc, entry, "arith.constant", { attributes: { value: "0 : index" }, results: [index] });
  const one = append(loc, entry, "arith.constant", { attributes: { value: "1 : index" }, results: [index] });
  const size = append(loc, entry, "memref.dim", { operands: [lhs, zero], results: "inferred" });

  const loop = c.mlirBlockCreate(1, [index], [loc]);
  const i = c.mlirBlockGetArgument(loop, 0);
  append(loc, entry, "scf.for", { operands: [zero, size, one], body: loop });
  const a = append(loc, loop, "memref.load", { operands: [lhs, i], results: "inferred" });
  const b = append(loc, loop, "memref.load", { operands: [rhs, i], results: "inferred" });
  const sum = append(loc, loop, "arith.addf", { operands: [a, b], results: "inferred" });
  append(loc, loop, "memref.store", { operands: [sum, lhs, i] });
  append(loc, loop, "scf.yield");

  append(loc, entry, "func.return");
  return module;
}

/** Builds `@add` in a context of its own, checks it, and returns its text. */
export function printAdd(): string {
  const ctx = c.mlirContextCreate();
  const module = buildAdd(ctx);
  try {
    const op = c.mlirModuleGetOperation(module);
    if (!c.mlirOperationVerify(op)) throw new Error("@add is not valid");
    const parts: string[] = [];
    c.mlirOperationPrint(op, (part, into) => into.push(String(part)), parts);
    return parts.join("");
  } finally {
    c.mlirModuleDestroy(module);
    c.mlirContextDestroy(ctx);
  }
}

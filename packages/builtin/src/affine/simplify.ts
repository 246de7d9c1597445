import type { AffineExpr } from "./expr.js";
import { Flattener } from "./flatten.js";
import type { AffineMap } from "./map.js";

/** `expr` as a sum in which like terms are merged and common factors of divisions are cancelled. */
export function simplifyAffineExpr(expr: AffineExpr): AffineExpr {
  const flattener = new Flattener();
  const form = flattener.flatten(expr);
  return form ? flattener.toExpr(form) : expr;
}

/** `map` with {@link simplifyAffineExpr} applied to each result. */
export function simplifyAffineMap(map: AffineMap): AffineMap {
  return map.withResults(map.results.map((result) => simplifyAffineExpr(result)));
}

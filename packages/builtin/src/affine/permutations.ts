import { InvalidIRError } from "@mlir-ts/ir";
import { affineDim, AffineDimExpr, type AffineExpr, constantOf } from "./expr.js";
import { type AffineMap, affineMap } from "./map.js";

/** The map whose result `i` is the dimension `permutation[i]`. */
export function permutationMap(permutation: readonly number[]): AffineMap {
  const { length } = permutation;
  if (new Set(permutation).size !== length || permutation.some((position) => position >= length)) {
    throw new InvalidIRError(`[${permutation.join(", ")}] is not a permutation`);
  }
  return affineMap(length, 0, permutation.map(affineDim));
}

/** For each input of `map`, the dimension that stands for the first result that is just that input. */
function firstOccurrences(map: AffineMap): (AffineExpr | undefined)[] {
  const found = Array.from<AffineExpr | undefined>({ length: map.numInputs });
  map.results.forEach((result, i) => {
    if (result instanceof AffineDimExpr) found[result.position] ??= affineDim(i);
  });
  return found;
}

/** The map from the results of `map` back to its dimensions; undefined unless each input is one of the results. */
export function inversePermutation(map: AffineMap): AffineMap | undefined {
  const results = firstOccurrences(map);
  return results.every((result) => result !== undefined) ? affineMap(map.numResults, 0, results) : undefined;
}

/** The inverse of a projected permutation, with 0 for each dimension that it drops. */
export function inverseAndBroadcastProjectedPermutation(map: AffineMap): AffineMap {
  const results = firstOccurrences(map).map((result) => result ?? 0);
  return affineMap(map.numResults, 0, results);
}

/** The items of `source` that the results of `map` pick. A result that is the constant 0 picks `zero`. */
export function applyPermutationMap<T>(map: AffineMap, source: readonly T[], zero?: T): T[] {
  return map.results.map((result) => {
    if (result instanceof AffineDimExpr && result.position < source.length) return source[result.position] as T;
    if (zero !== undefined && constantOf(result) === 0n) return zero;
    throw new InvalidIRError(`'${String(result)}' picks nothing from a list of ${source.length}`);
  });
}

/** The map to the results of all `maps`. They share their dimensions, and each keeps symbols of its own. */
export function concatAffineMaps(maps: readonly AffineMap[]): AffineMap {
  let [numDims, numSymbols] = [0, 0];
  const results = maps.flatMap((map) => {
    const shifted = map.shiftSymbols(numSymbols);
    numDims = Math.max(numDims, map.numDims);
    numSymbols = shifted.numSymbols;
    return shifted.results;
  });
  return affineMap(numDims, numSymbols, results);
}

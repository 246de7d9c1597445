import { affineDim, type AffineExpr, affineSymbol } from "./expr.js";
import type { AffineMap } from "./map.js";

type Input = (position: number) => AffineExpr;

function unusedInputs(maps: readonly AffineMap[], count: (map: AffineMap) => number, input: Input): number[] {
  const used = new Set(maps.flatMap((map) => map.results.flatMap((result) => [...result.subexpressions()])));
  const length = maps.reduce((most, map) => Math.max(most, count(map)), 0);
  return Array.from({ length }, (_, i) => i).filter((position) => !used.has(input(position)));
}

function renumber(length: number, dropped: readonly number[], input: Input): [(AffineExpr | 0)[], number] {
  const gone = new Set(dropped);
  let kept = 0;
  return [Array.from({ length }, (_, i) => (gone.has(i) ? 0 : input(kept++))), kept];
}

/** The positions of the dimensions that none of `maps` uses. */
function unusedDims(maps: readonly AffineMap[]): number[] {
  return unusedInputs(maps, (map) => map.numDims, affineDim);
}

/** The positions of the symbols that none of `maps` uses. */
function unusedSymbols(maps: readonly AffineMap[]): number[] {
  return unusedInputs(maps, (map) => map.numSymbols, affineSymbol);
}

/** `map` without the dimensions at `positions`, which count as 0 where they are used. */
function compressDims(map: AffineMap, positions: readonly number[]): AffineMap {
  const [dims, numDims] = renumber(map.numDims, positions, affineDim);
  return map.replaceDimsAndSymbols(dims, [], numDims);
}

/** `map` without the symbols at `positions`, which count as 0 where they are used. */
function compressSymbols(map: AffineMap, positions: readonly number[]): AffineMap {
  const [symbols, numSymbols] = renumber(map.numSymbols, positions, affineSymbol);
  return map.replaceDimsAndSymbols([], symbols, map.numDims, numSymbols);
}

/** `maps` without the dimensions that none of them uses. */
export function compressUnusedDims(maps: readonly AffineMap[]): AffineMap[] {
  const unused = unusedDims(maps);
  return maps.map((map) => compressDims(map, unused));
}

/** `maps` without the symbols that none of them uses. */
export function compressUnusedSymbols(maps: readonly AffineMap[]): AffineMap[] {
  const unused = unusedSymbols(maps);
  return maps.map((map) => compressSymbols(map, unused));
}

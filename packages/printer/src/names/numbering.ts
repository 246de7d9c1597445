import type { Operation, Region, Value } from "@mlir-ts/ir";
import type { PrintOptions } from "../options.js";
import { toIdentifier } from "./identifiers.js";
import { Names, type Suggestions, type ValueName } from "./names.js";
import { type TakenMark, TakenNames } from "./taken-names.js";

/** Names the values in `root` as MLIR does. */
export function numberValues(root: Operation | undefined, options: PrintOptions): Names {
  const names = new Names(options);
  if (root) new Numbering(names, options.generic === true).run(root);
  return names;
}

/** The regions directly inside one region that are still to be named, and the state in which each of them starts. */
interface Scope {
  readonly regions: Region[];
  readonly nextValue: number;
  readonly nextArgument: number;
  readonly taken: TakenMark;
}

/** A region is named whole before the regions inside it, and those from the last to the first. */
class Numbering {
  private nextValue = 0;
  private nextArgument = 0;
  private readonly taken = new TakenNames();
  private readonly argumentNames: string[] = [];
  private readonly argumentSuggestions = new Map<Region | undefined, Suggestions>();

  /** With `countsOn`, sibling regions do not reuse each other's numbers. */
  constructor(
    private readonly names: Names,
    private readonly countsOn: boolean,
  ) {}

  run(root: Operation): void {
    const initial = this.scopeOf(root.regions.slice());
    this.nameResults(root);
    const scopes: Scope[] = [{ ...initial, taken: { ...initial.taken, numStems: this.taken.mark().numStems } }];
    for (let scope = scopes.at(-1); scope; scope = scopes.at(-1)) {
      const region = scope.regions.pop();
      if (!region) scopes.pop();
      else {
        this.restore(scope);
        const nested = this.nameRegion(region);
        if (nested.length > 0) scopes.push(this.scopeOf(nested));
      }
    }
  }

  private scopeOf(regions: Region[]): Scope {
    return { regions, nextValue: this.nextValue, nextArgument: this.nextArgument, taken: this.taken.mark() };
  }

  private restore(scope: Scope): void {
    this.taken.release(scope.taken, !this.countsOn);
    if (this.countsOn) return;
    this.nextValue = scope.nextValue;
    this.nextArgument = scope.nextArgument;
  }

  /** Returns the regions directly inside. */
  private nameRegion(region: Region): Region[] {
    const { values } = this.names;
    const nested: Region[] = [];
    const suggestions = this.argumentSuggestions.get(region);
    if (suggestions) for (const [argument, name] of suggestions) values.set(argument, this.claim(name));
    for (let block = region.firstBlock; block; block = block.next) {
      for (const argument of block.arguments) {
        if (suggestions?.has(argument)) continue;
        values.set(argument, block.previous ? this.nextValue++ : this.taken.take(this.nextArgumentName()));
      }
      for (let op = block.firstOp; op; op = op.next) {
        this.nameResults(op);
        if (op.regions.length > 0) for (const inner of op.regions) nested.push(inner);
      }
    }
    return nested;
  }

  private nameResults(op: Operation): void {
    const { values } = this.names;
    const { numResults } = op;
    const suggestions = this.names.suggestionsOf(op);
    suggestions?.forEach((name, value) => {
      if (value.definingOp === op) values.set(value, this.claim(name));
      else this.postpone(value, name);
    });
    if (numResults === 0) return;
    const first = op.resultAt(0);
    if (!suggestions?.has(first)) values.set(first, this.nextValue++);
    if (numResults > 1) this.names.groupResults(op);
  }

  private postpone(argument: Value, name: string): void {
    const region = argument.definingBlock?.parentRegion;
    const suggestions = this.argumentSuggestions.get(region) ?? new Map<Value, string>();
    this.argumentSuggestions.set(region, suggestions.set(argument, name));
  }

  private nextArgumentName(): string {
    const index = this.nextArgument++;
    return (this.argumentNames[index] ??= `arg${index}`);
  }

  private claim(name: string): ValueName {
    return name === "" ? this.nextValue++ : this.taken.take(toIdentifier(name));
  }
}

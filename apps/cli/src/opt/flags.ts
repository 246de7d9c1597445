import type { PrintOptions } from "@mlir-ts/printer";
import type { PassFlags } from "../passes/flags.js";
import type { DialectPluginFlags } from "../plugins/dialects.js";
import type { BytecodeFlags } from "./bytecode.js";

/** The flags of `opt`, as commander names them. */
export interface OptFlags extends BytecodeFlags, DialectPluginFlags, PassFlags {
  readonly o: string;
  readonly allowUnregisteredDialect?: true;
  readonly allowUnknownSyntax?: true;
  readonly splitInputFile?: string;
  readonly verifyDiagnostics?: "" | "all" | "only-expected";
  readonly implicitModule: boolean;
  readonly keepNames?: true;
  readonly mlirPrintOpGeneric?: true;
  readonly mlirPrintDebuginfo?: true;
  readonly mlirPrettyDebuginfo?: true;
  readonly mlirPrintLocalScope?: true;
  readonly mlirPrintSkipRegions?: true;
  readonly mlirUseNamelocAsPrefix?: true;
  readonly mlirElideElementsattrsIfLarger?: number;
  readonly mlirElideResourceStringsIfLarger?: number;
  readonly mlirPrintElementsattrsWithHexIfLarger?: number;
  readonly showDialects?: true;
  readonly mlirTiming?: true;
}

/** What the flags ask of the printer. */
export function printOptions(flags: OptFlags): PrintOptions {
  const limit = (value: number | undefined): number | undefined =>
    value !== undefined && value < 0 ? Infinity : value;
  return {
    keepNames: flags.keepNames,
    generic: flags.mlirPrintOpGeneric,
    debugInfo: flags.mlirPrintDebuginfo,
    prettyLocations: flags.mlirPrettyDebuginfo,
    localScope: flags.mlirPrintLocalScope,
    skipRegions: flags.mlirPrintSkipRegions,
    namesFromLocations: flags.mlirUseNamelocAsPrefix,
    elideElementsLargerThan: limit(flags.mlirElideElementsattrsIfLarger),
    elideResourcesLargerThan: limit(flags.mlirElideResourceStringsIfLarger),
    hexElementsLargerThan: limit(flags.mlirPrintElementsattrsWithHexIfLarger),
  };
}

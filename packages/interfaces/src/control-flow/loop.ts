import { defineOpInterface, type OpInterface } from "@mlir-ts/define";
import type { BlockArgument, FoldResult, Region, Value } from "@mlir-ts/ir";
import { describeTypes, haveTypes, typesOf } from "../type-lists.js";

/** The parts of a loop. What a loop does not have, or cannot tell, is left out. */
export interface LoopModel {
  /** The regions that may run repeatedly. */
  readonly loopRegions: readonly Region[];
  readonly inductionVariables?: readonly BlockArgument[];
  readonly lowerBounds?: readonly FoldResult[];
  readonly upperBounds?: readonly FoldResult[];
  readonly steps?: readonly FoldResult[];
  /** The values that are carried: at the start, in the body, from one iteration to the next, and after the loop. */
  readonly inits?: readonly Value[];
  readonly iterArgs?: readonly BlockArgument[];
  readonly yieldedValues?: readonly Value[];
  readonly loopResults?: readonly Value[];
}

/** An op that runs regions repeatedly. */
export const LoopLike: OpInterface<LoopModel> = defineOpInterface<LoopModel>("Loop", {
  verifyRegions(op, { inits = [], iterArgs = [], yieldedValues, loopResults }) {
    const carried = typesOf(iterArgs);
    const stages = [
      ["starts with", inits],
      ["yields", yieldedValues],
      ["results in", loopResults],
    ] as const;
    for (const [verb, values] of stages) {
      if (values && !haveTypes(values, carried))
        throw op.error(`carries ${describeTypes(carried)}, but ${verb} ${describeTypes(values)}`);
    }
  },
});

export { foldOp } from "./folding/fold.js";
export { type Patterns, PatternSet } from "./patterns/pattern-set.js";
export {
  anyOp,
  type Pattern,
  pattern,
  type PatternOptions,
  type PatternRoot,
  type RootOp,
} from "./patterns/pattern.js";
export type { RewriteListener } from "./rewriter/listener.js";
export { type Replacement, Rewriter } from "./rewriter/rewriter.js";

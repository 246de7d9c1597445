import { ConstantLike, constantValue } from "@mlir-ts/define";
import { isTriviallyDead } from "@mlir-ts/interfaces";
import { type Block, DiagnosticError, type Operation, plural, Region, type Value } from "@mlir-ts/ir";
import { ConstantPool } from "../folding/constant-pool.js";
import { applyFold, foldOp, isPartialFold } from "../folding/fold.js";
import { type Patterns, type PatternSet, toPatternSet } from "../patterns/pattern-set.js";
import type { Pattern } from "../patterns/pattern.js";
import { eraseUnreachableBlocks, type RegionSimplification, simplifyRegion } from "../regions/simplify.js";
import type { RewriteListener } from "../rewriter/listener.js";
import { Rewriter } from "../rewriter/rewriter.js";
import { Worklist } from "./worklist.js";

/** How the greedy driver works. The defaults are those of MLIR's. */
export interface GreedyOptions {
  /** Visit ops from first to last, outer ones first, rather than from last to first. */
  readonly topDown?: boolean;
  /** How often all ops may be visited. The last round must change nothing. By default 10. */
  readonly maxIterations?: number;
  /** How many patterns may apply in one round. By default, many more than there are ops, and more is an error. */
  readonly maxRewrites?: number;
  /** By default `aggressive`. */
  readonly regionSimplification?: RegionSimplification;
  /** Whether ops are folded. By default they are. */
  readonly fold?: boolean;
  /** Whether constants are hoisted and equal ones merged. By default they are. */
  readonly mergeConstants?: boolean;
  /** Which ops may be rewritten: any, the default; those there at the start; or those and the ones created since. */
  readonly strictness?: "any" | "existing" | "existing-and-new";
  /** Whether it is an error to run out of iterations. By default it is. */
  readonly requireConvergence?: boolean;
  readonly listener?: RewriteListener;
}

/** What the greedy driver did. */
export interface GreedyResult {
  /** Whether it changed anything but the places of constants. */
  readonly changed: boolean;
  /** Whether nothing is left to rewrite. It can be false only if convergence was not required. */
  readonly converged: boolean;
}

/** Erases dead ops, folds and applies `patterns` inside `target` until nothing changes. An op itself is not rewritten. */
export function applyPatternsGreedily(
  target: Operation | Region,
  patterns: Patterns,
  options: GreedyOptions = {},
): GreedyResult {
  const set = toPatternSet(patterns);
  const results = (target instanceof Region ? [target] : target.regions).map((region) =>
    new GreedyDriver(region, set, options).run(),
  );
  return { changed: results.some(({ changed }) => changed), converged: results.every(({ converged }) => converged) };
}

// A round that takes more steps than this is taken to be endless.
const STEPS_ALLOWED = 100_000;
const STEPS_ALLOWED_PER_OP = 20;
const STEPS_REMEMBERED = 8;

/** The order in which ops join the worklist shows in the output, and is the same as in MLIR. */
class GreedyDriver implements RewriteListener {
  private readonly rewriter = new Rewriter(this);
  private readonly worklist = new Worklist();
  /** The ops that may be rewritten, if not all. */
  private allowed: Set<Operation> | undefined;
  /** A ring of the latest patterns that applied, and ops that folded. */
  private readonly latestSteps: (Pattern | Operation)[] = [];
  private steps = 0;

  constructor(
    private readonly scope: Region,
    private readonly patterns: PatternSet,
    private readonly options: GreedyOptions,
  ) {}

  run(): GreedyResult {
    const { scope, rewriter } = this;
    const { maxIterations = 10, regionSimplification = "aggressive", strictness = "any" } = this.options;
    if (strictness !== "any") {
      const allowed = (this.allowed = new Set());
      scope.walk((op) => void allowed.add(op));
    }
    for (let iteration = 0; iteration < maxIterations; iteration++) {
      const before = rewriter.changeCount;
      this.seed();
      // In unreachable code an op may use its own result, which few patterns survive.
      const changes = [
        eraseUnreachableBlocks(rewriter, scope),
        this.drain(),
        simplifyRegion(rewriter, scope, regionSimplification),
      ];
      if (!changes.includes(true)) return { changed: iteration > 0 || rewriter.changeCount > before, converged: true };
    }
    if (this.options.requireConvergence === false) return { changed: true, converged: false };
    throw this.divergence(plural(maxIterations, "iteration"));
  }

  opInserted(op: Operation, wasMoved: boolean): void {
    this.options.listener?.opInserted?.(op, wasMoved);
    if (this.options.strictness === "existing-and-new") this.allowed?.add(op);
    this.enqueue(op);
  }

  opModified(op: Operation): void {
    this.options.listener?.opModified?.(op);
    this.enqueue(op);
  }

  opErased(op: Operation): void {
    this.options.listener?.opErased?.(op);
    // An op that is left with one user or none may now be rewritten or dead.
    for (let i = 0; i < op.numOperands; i++) {
      const value = op.operand(i);
      if (value.definingOp && !hasTwoOtherUsers(value, op)) this.enqueue(value.definingOp);
    }
  }

  opReplaced(op: Operation, values: readonly Value[]): void {
    this.options.listener?.opReplaced?.(op, values);
  }

  blockInserted(block: Block, wasMoved: boolean): void {
    this.options.listener?.blockInserted?.(block, wasMoved);
  }

  blockErased(block: Block): void {
    this.options.listener?.blockErased?.(block);
  }

  private seed(): void {
    const { topDown = false, mergeConstants = true } = this.options;
    const pool = new ConstantPool(this.rewriter);
    this.worklist.clear();
    const visit = (op: Operation): void => {
      const constant = mergeConstants && op.numOperands === 0 && op.numResults === 1 && constantValue(op.result);
      if (constant && !pool.adopt(op, constant)) return;
      if (topDown) this.push(op);
      else this.enqueue(op);
    };
    this.scope.walk(visit, topDown ? "pre" : "post");
    if (topDown) this.worklist.reverse();
  }

  /** Adds `op` and then the ops around it, if it is in scope. */
  private enqueue(op: Operation): void {
    const { scope } = this;
    let outermost: Operation | undefined = op;
    while (outermost && outermost.parentRegion !== scope) outermost = outermost.parentOp;
    if (!outermost) return;
    for (let inner: Operation | undefined = op; inner && inner !== outermost; inner = inner.parentOp) this.push(inner);
    this.push(outermost);
  }

  private push(op: Operation): void {
    if (this.allowed?.has(op) !== false) this.worklist.push(op);
  }

  /** Works until the worklist is empty, and says whether anything changed. */
  private drain(): boolean {
    const { worklist, rewriter } = this;
    const { maxRewrites, fold = true } = this.options;
    const budget = STEPS_ALLOWED + STEPS_ALLOWED_PER_OP * worklist.size + STEPS_ALLOWED_PER_OP * (maxRewrites ?? 0);
    const firstStep = this.steps;
    let changed = false;
    for (let rewrites = 0; rewrites < (maxRewrites ?? Infinity);) {
      const op = worklist.pop();
      if (!op) break;
      if (isTriviallyDead(op)) {
        rewriter.eraseOp(op);
        changed = true;
        continue;
      }
      const step = fold && this.tryFold(op) ? op : this.patterns.apply(op, rewriter);
      if (!step) continue;
      changed = true;
      if (step !== op) rewrites++;
      this.latestSteps[this.steps++ % STEPS_REMEMBERED] = step;
      if (this.steps - firstStep > budget) throw this.divergence(plural(budget, "rewrite"));
    }
    return changed;
  }

  private tryFold(op: Operation): boolean {
    if (!op.definition.behavior.fold || (op.numOperands === 0 && op.hasTrait(ConstantLike))) return false;
    const results = foldOp(op);
    if (!results || !op.parentBlock) return false;
    if (results.length > 0 && !isPartialFold(op, results)) return applyFold(this.rewriter, op, results);
    // What a partial fold changes around the op is left to the next round.
    if (results.length > 0 && !applyFold(new Rewriter(this.options.listener), op, results)) return false;
    this.rewriter.placeBefore(op);
    this.opModified(op);
    return true;
  }

  private divergence(limit: string): DiagnosticError {
    const culprits = new Set(
      this.latestSteps.map((step) => ("root" in step ? `the pattern '${step.name}'` : `the fold of '${step.name}'`)),
    );
    const cause = culprits.size > 0 ? `; the last to apply: ${[...culprits].sort().join(", ")}` : "";
    return DiagnosticError.at(this.rewriter.location, `rewriting did not converge within ${limit}${cause}`);
  }
}

function hasTwoOtherUsers(value: Value, op: Operation): boolean {
  let other: Operation | undefined;
  for (let use = value.firstUse; use; use = use.nextUse) {
    if (use.owner === op || use.owner === other) continue;
    if (other) return true;
    other = use.owner;
  }
  return false;
}

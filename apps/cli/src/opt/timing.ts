import { showPhase } from "../io/progress.js";

/** Adds up the time of each step of a run, and tells the progress line which is under way. */
export class Timing {
  private readonly steps = new Map<string, number>();

  /** Runs `work` as the step `name`. */
  step<T>(name: string, work: () => T): T {
    showPhase(name);
    const start = performance.now();
    try {
      return work();
    } finally {
      this.add(name, performance.now() - start);
    }
  }

  /** Counts `milliseconds` towards the step `name`. */
  add(name: string, milliseconds: number): void {
    this.steps.set(name, (this.steps.get(name) ?? 0) + milliseconds);
  }

  /** A table of the steps. Its total is the time since the process started. */
  report(): string {
    const total = performance.now();
    const rest = [...this.steps.values()].reduce((left, time) => left - time, total);
    const rows = [...this.steps, ["Rest", rest] as const, ["Total", total] as const].map(
      ([name, time]) =>
        `${(time / 1000).toFixed(4).padStart(10)} (${((100 * time) / total).toFixed(1).padStart(5)}%)  ${name}\n`,
    );
    return `Execution time report\n${"Wall time (s)".padStart(19)}  Step\n${rows.join("")}`;
  }
}

import type { Input, MethodName, Outcome, Output, Reply, Request } from "../protocol.js";

/** How long work that is no longer wanted may go on. Starting a new worker costs more than waiting for most jobs. */
const GRACE_MS = 1000;

export type Answer<T> = Outcome<T> | { readonly kind: "cancelled" };

interface RequestOptions {
  /** A request cancels the earlier one on its channel. By default each method has its own. */
  readonly channel?: string;
  readonly onPrint?: (text: string) => void;
}

interface Job extends RequestOptions {
  readonly request: Request;
  readonly settle: (answer: Answer<unknown>) => void;
}

/** Does one request at a time in a worker, and replaces the worker to stop a request. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: Job[] = [];
  private running: Job | undefined;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    private readonly createWorker: () => Worker,
    private readonly timeOutSeconds?: number,
  ) {}

  request<Name extends MethodName>(
    method: Name,
    input: Input<Name>,
    { channel = method, onPrint }: RequestOptions = {},
  ): Promise<Answer<Output<Name>>> {
    this.cancel(channel);
    return new Promise((resolve) => {
      // The worker's handlers are typed by the same table of methods.
      this.waiting.push({ request: { method, input }, channel, onPrint, settle: resolve as Job["settle"] });
      this.startNext();
    });
  }

  cancel(channel: string): void {
    for (const job of [...this.waiting, this.running]) if (job?.channel === channel) job.settle({ kind: "cancelled" });
    this.waiting = this.waiting.filter((job) => job.channel !== channel);
    if (this.running?.channel === channel) this.timers.push(setTimeout(() => this.stop(), GRACE_MS));
  }

  /** Ends the running request at once, and frees the worker's memory. */
  stop(answer: Answer<never> = { kind: "cancelled" }): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(answer);
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    (this.worker ??= this.startWorker()).postMessage(this.running.request);
    if (this.timeOutSeconds === undefined) return;
    const message = `This took more than ${this.timeOutSeconds} seconds, and was stopped.`;
    this.timers.push(setTimeout(() => this.stop({ kind: "failed", message }), this.timeOutSeconds * 1000));
  }

  private startWorker(): Worker {
    const worker = this.createWorker();
    worker.onerror = () => this.stop({ kind: "failed", message: "The worker failed. Try reloading the page." });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "printed") this.running?.onPrint?.(reply.text);
      // If no input is to blame, the worker may be: a failed download, for one, is never tried again.
      else if (reply.kind === "failed" && !reply.cause && !reply.span) this.stop(reply);
      else this.finish(reply);
    };
    return worker;
  }

  private finish(answer: Answer<unknown>): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.running?.settle(answer);
    this.running = undefined;
    this.startNext();
  }
}

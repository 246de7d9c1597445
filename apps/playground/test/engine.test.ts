import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Engine } from "../src/page/engine.js";

class FakeWorker {
  readonly sources: string[] = [];
  onmessage?: (event: { data: unknown }) => void;
  isTerminated = false;
  postMessage = ({ input }) => this.sources.push(input.source);
  terminate = () => (this.isTerminated = true);
  answer = (value) => this.onmessage?.({ data: { kind: "done", value } });
}

function setUp() {
  const workers: FakeWorker[] = [];
  const engine = new Engine(() => workers[workers.push(new FakeWorker()) - 1] as never, 30);
  return { workers, check: (source, channel?) => engine.request("check", { source, fileName: "" }, { channel }) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("answers only the newest request on a channel, and keeps a worker that ends soon", async () => {
  const { workers, check } = setUp();
  const answers = [check("a"), check("b"), check("c")];
  workers[0]!.answer("A");
  vi.advanceTimersByTime(5000);
  workers[0]!.answer("C");
  expect(await Promise.all(answers)).toEqual([
    { kind: "cancelled" },
    { kind: "cancelled" },
    { kind: "done", value: "C" },
  ]);
  expect(workers).toMatchObject([{ sources: ["a", "c"], isTerminated: false }]);
});

it("replaces a worker that stays busy with an older request", () => {
  const { workers, check } = setUp();
  check("endless");
  check("newer");
  vi.advanceTimersByTime(1000);
  expect(workers).toMatchObject([{ isTerminated: true }, { sources: ["newer"], isTerminated: false }]);
});

it("stops a request at the time-out, and goes on with the next", async () => {
  const { workers, check } = setUp();
  const endless = check("endless");
  check("next", "other");
  vi.advanceTimersByTime(30_000);
  expect(await endless).toEqual({ kind: "failed", message: "This took more than 30 seconds, and was stopped." });
  expect(workers).toMatchObject([{ isTerminated: true }, { sources: ["next"] }]);
});

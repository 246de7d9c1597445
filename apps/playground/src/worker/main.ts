import type { Input, MethodName, Output, Reply, Request } from "../protocol.js";
import { toFailure } from "./failure.js";
import { check, complete, definition, hover } from "./language.js";
import { result } from "./result.js";

type Handlers = { [Name in MethodName]: (input: Input<Name>) => Promise<Output<Name>> };

/** What the first view does not need is imported on first use. */
const handlers: Handlers = {
  check,
  hover,
  complete,
  definition,
  result,
  steps: async (input) => (await import("./steps.js")).steps(input),
  graph: async (input) => (await import("./graph/index.js")).graph(input),
  open: async (input) => (await import("./files.js")).open(input),
  save: async (input) => (await import("./files.js")).save(input),
  passes: async () => (await import("./pipeline.js")).listPasses(),
  reference: async () => (await import("./reference.js")).reference(),
  run: async (input) => (await import("./run.js")).run(input, (text) => reply({ kind: "printed", text })),
};

function reply(message: Reply): void {
  postMessage(message);
}

async function serve<Name extends MethodName>({ method, input }: Request<Name>): Promise<void> {
  try {
    reply({ kind: "done", value: await handlers[method](input) });
  } catch (error) {
    reply({ kind: "failed", ...toFailure(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => void serve(data));

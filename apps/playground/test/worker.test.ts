import { expect, it } from "vitest";
import { EXAMPLES } from "../src/page/examples/examples.js";
import { BLANK } from "../src/page/state/state.js";
import { open, save } from "../src/worker/files.js";
import { check } from "../src/worker/language.js";
import { result } from "../src/worker/result.js";
import { steps } from "../src/worker/steps.js";

const twice = `func.func @f(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %c = arith.addi %a, %b : i32
  return %c : i32
}`;

it.each(Object.entries(EXAMPLES))(
  "has an example '%s' that is valid, and in which each pass does something",
  async (_, example) => {
    expect((await check(example)).filter(({ severity }) => severity !== "info")).toEqual([]);
    const outcome = await steps(example);
    expect(outcome.failure).toBeUndefined();
    expect(outcome.steps.filter(({ diff }) => diff.length === 0)).toEqual([]);
  },
);

it("checks the ops of a dialect that is loaded on demand", async () => {
  const source = "func.func @f(%x: i32) { %y = math.sqrt %x : i32 \n return }";
  expect(await check({ ...BLANK, source })).toMatchObject([{ severity: "error" }]);
});

it("shows each pass of a nested pipeline as a step of its own", async () => {
  const pipeline = "builtin.module(func.func(cse, cse), symbol-dce)";
  const outcome = await steps({ ...BLANK, source: twice, pipeline, keepNames: true });
  const changes = outcome.steps.map(({ pass, diff }) => [pass, diff.filter(({ kind }) => kind !== "same")]);
  expect(changes).toEqual([
    [
      "func.func(cse)",
      [
        { kind: "removed", text: "    %b = arith.muli %x, %x : i32" },
        { kind: "removed", text: "    %c = arith.addi %a, %b : i32" },
        { kind: "added", text: "    %c = arith.addi %a, %a : i32" },
      ],
    ],
    ["func.func(cse)", []],
    ["symbol-dce", []],
  ]);
});

it("blames the pipeline for a pass that does not exist", async () => {
  await expect(result({ ...BLANK, source: twice, pipeline: "canonicalise" })).rejects.toMatchObject({
    failure: { cause: "pipeline", message: expect.stringContaining("did you mean 'canonicalize'") },
  });
});

it("elides a large constant in the result, and keeps it and its location through bytecode", async () => {
  const numbers = Array.from({ length: 500 }, (_, i) => i);
  const source = `%c = arith.constant dense<[${numbers}]> : tensor<500xi32> loc("model.py":7:1)`;
  const state = { ...BLANK, source, locations: true };
  expect(await result(state)).toMatchObject({ isElided: true, text: expect.stringContaining("__elided__") });
  const text = await (await save({ ...state, format: "text" })).text();
  expect(text).toMatch(/F3010000">[^]*"model.py":7:1/);
  expect(await open({ file: new File([await save({ ...state, format: "bytecode" })], "a.mlirbc") })).toBe(text);
});

it("opens text without its byte order mark, and saves bytes that are not UTF-8 as they were", async () => {
  const bytes = Buffer.from("// caf\xe9\n", "latin1");
  const source = await open({ file: new File(["\uFEFF", bytes], "a.mlir") });
  expect(Buffer.from(await (await save({ ...BLANK, source, format: "source" })).arrayBuffer())).toEqual(bytes);
});

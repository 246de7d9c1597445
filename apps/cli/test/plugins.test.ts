import { describe, expect, it } from "vitest";
import { run, temporaryFile } from "./helpers.js";

const plugin = (format = "$value attr-dict") => `
  import { i32 } from "@mlir-ts/builtin";
  import { defineDialect, defineOp } from "@mlir-ts/define";
  const show = defineOp("mine.show", { operands: { value: i32 } }).with({ summary: "Shows <b>", format: "${format}" });
  export default [defineDialect("mine", { ops: [show] })];`;
const load = (source: string) => `--load-dialect-plugin=${temporaryFile("my dialect#1.mjs", source)}`;

describe("a dialect plugin", () => {
  it("loads from anywhere, and shares the command's types", () => {
    const { stdout, stderr } = run(["opt", load(plugin())], "func.func @f(%x: i32) { mine.show %x \n return }");
    expect([stdout, stderr]).toEqual([expect.stringContaining("mine.show %arg0\n"), ""]);
  });

  it("has a reference, in which the author's words stay text", () => {
    expect(run(["doc", "mine", load(plugin())]).stdout).toContain(
      "### `mine.show`\n\nShows \\<b\\>\n\nSyntax:\n\n    mine.show $value attr-dict\n\nOperands:\n\n- `value`: `i32`\n",
    );
  });

  it.each([
    ["throws", `throw new Error("boom")`, /threw while loading: boom/],
    [
      "exports something else",
      "export default 42",
      /must be a dialect or an array of them, but it holds a value of type number/,
    ],
    ["has no default export", "export const dialect = 1", /but it holds nothing/],
    ["has a faulty format", plugin("$valeu"), /is faulty: .*mine.show.*did you mean 'value'/],
    ["takes one of our names", plugin().replaceAll("mine", "func"), /already registered as 'func'/],
  ])("that %s gets a message that says so", (_, source, message) => {
    expect(run(["opt", load(source)])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });

  it.each([
    ["verify: slip", `"mine.op"() : () -> i1`, "'mine.op' made its verifier fail"],
    ["fold: slip", `"mine.op"() : () -> i1`, "'mine.op' made its fold fail"],
    ["parse: slip, print() {}", "mine.op", "the code that reads this failed"],
    ["parse() {}, print: slip", `"mine.op"() : () -> i1`, "'mine.op' made its printer fail"],
  ])("with a slip in a hook (%s) gets a message at the op", (hooks, op, message) => {
    const source = `
      import { anyType, defineDialect, defineOp } from "@mlir-ts/define";
      const slip = () => null.field;
      export default defineDialect("mine", { ops: [defineOp("mine.op", { results: { r: anyType } }).with({ ${hooks} })] });`;
    const { stderr } = run(["opt", load(source), "--canonicalize"], `\n${op}`);
    expect(stderr).toMatch(new RegExp(`^<stdin>:2:1: error: .*${message}: .*'field'`));
  });

  it("that is missing gets a message that says so", () => {
    expect(run(["opt", "--load-dialect-plugin", "gone.js"]).stderr).toBe(
      "error: the dialect plugin 'gone.js' does not exist\n",
    );
  });
});

it("suggests a dialect for a misspelt one in doc", () => {
  expect(run(["doc", "fnuc"])).toMatchObject({ status: 1, stderr: expect.stringContaining("did you mean 'func'?") });
});

import { expect, test } from "vitest";
import { run, temporaryFile } from "./helpers.js";

const PROGRAM = `func.func private @unused()
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}
`;

const PLUGIN = `
  import { definePass, stringOption } from "@mlir-ts/passes";
  import { unitAttr } from "@mlir-ts/ir";
  export default [
    definePass("tag", {
      anchor: "func.func",
      options: { tagName: stringOption("the attribute", "demo.tag") },
      run: (op, { options }) => op.setAttribute(options.tagName, unitAttr),
    }),
    definePass("maim", { run: (op) => op.region(0).entry.lastOp.region(0).entry.lastOp.erase() }),
  ];`;

const withPlugin = (...flags: string[]) =>
  run(["opt", `--load-pass-plugin=${temporaryFile("passes.mjs", PLUGIN)}`, ...flags], PROGRAM);

test("passes run in the order of their flags, wherever the file stands", () => {
  const file = temporaryFile("in.mlir", PROGRAM);
  const { stdout, stderr } = run(["opt", "-symbol-dce", file, "--canonicalize=top-down=false", "--dump-pass-pipeline"]);
  expect(stderr).toMatch(/^builtin.module\(symbol-dce,canonicalize\{.*top-down=false\}\)\n$/);
  expect(stdout).toBe("module {\n  func.func @f(%arg0: i32) -> i32 {\n    return %arg0 : i32\n  }\n}\n\n");
});

test("a pipeline is timed by pass, and prints the IR where it changed", () => {
  const flags = [
    "--pass-pipeline=builtin.module(func.func(cse,canonicalize))",
    "--mlir-print-ir-after-change",
    "--mlir-timing",
  ];
  const { stderr } = run(["opt", ...flags], PROGRAM);
  expect(stderr.match(/IR Dump.*\n.*@\w+/g)).toEqual([
    "IR Dump After Canonicalizer (canonicalize) //----- //\nfunc.func @f",
  ]);
  expect(stderr).toMatch(/Pass cse\n.*Pass canonicalize\n/);
});

test.each([
  [["--canonicalise"], "unknown option '--canonicalise'; did you mean '--canonicalize'?"],
  [["--cse=fast"], "the pass 'cse' has no option 'fast'"],
  [["--pass-pipeline=builtin.module(nothing)"], "there is no pass 'nothing'"],
  [["--pass-pipeline=func.func(cse)"], "cannot take a pipeline that runs on 'func.func'"],
  [["--pass-pipeline=builtin.module()", "--cse"], "cannot be combined with --cse"],
  [["--cse", "a.mlir", "b.mlir"], "too many arguments"],
])("%j gives an error and no output", (flags, message) => {
  const { status, stdout, stderr } = run(["opt", ...flags], PROGRAM);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});

test("a plugin's pass is listed, takes options, and is nested as it needs", () => {
  expect(withPlugin("--list-passes").stdout).toMatch(/--symbol-dce .*\n--tag\n +tag-name=demo.tag +the attribute/);
  expect(withPlugin("--tag=tag-name=demo.seen").stdout.match(/demo.seen/g)).toHaveLength(2);
});

test("a pass that leaves invalid IR is named, and its IR can be printed", () => {
  const { status, stdout, stderr } = withPlugin("--cse", "--maim", "--mlir-print-ir-after-failure");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^\/\/ -----\/\/ IR Dump After Maim Failed \(maim\)/);
  expect(stderr).toContain("<stdin>:4:10: error: the pass 'maim' left invalid IR");
});

test("without verification after each pass, invalid IR prints in generic form", () => {
  const { status, stdout } = withPlugin("--maim", "--verify-each=false");
  expect(status).toBe(0);
  expect(stdout).toContain('"arith.addi"');
});

test("a switch takes true or false in any case, and nothing else", () => {
  expect(run(["opt", "--verify-each=False", "--mlir-print-op-generic=TRUE"]).stdout).toMatch('"builtin.module"');
  expect(run(["opt", "--verify-each=maybe"]).stderr).toMatch("Expected true or false");
});

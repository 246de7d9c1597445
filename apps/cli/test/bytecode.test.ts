import { expect, test } from "vitest";
import { run, temporaryFile } from "./helpers.js";

const TEXT = `
  %0 = arith.constant dense_resource<w> : tensor<8xi8>
  {-# dialect_resources: { builtin: { w: "0x010000002F2F202D2D2D2D2D" } } #-}`;

test("bytecode is known by its content, and is not split even if it holds a marker", () => {
  const { bytes } = run(["opt", "--emit-bytecode"], TEXT);
  expect(bytes.includes("// -----")).toBe(true);
  const { stdout } = run(["opt", "--split-input-file", temporaryFile("model.txt", bytes)]);
  expect(stdout).toBe(run(["opt"], TEXT).stdout);
});

test("an older version can be asked for, but only along with bytecode", () => {
  const { bytes } = run(["opt", "--emit-bytecode", "--emit-bytecode-version=2"], TEXT);
  expect([...bytes.subarray(0, 5)]).toEqual([0x4d, 0x4c, 0xef, 0x52, 5]);
  expect(run(["opt", "--emit-bytecode-version=2"], TEXT)).toMatchObject({
    status: 1,
    stderr: "error: --emit-bytecode-version needs --emit-bytecode\n",
  });
  expect(run(["opt", "--emit-bytecode", "--emit-bytecode-version=7"], TEXT)).toMatchObject({ status: 1, stdout: "" });
});

test("the data of resources can be left out", () => {
  const { stdout } = run(["opt"], run(["opt", "--emit-bytecode", "--elide-resource-data-from-bytecode"], TEXT).bytes);
  expect(stdout).toContain("dense_resource<w>");
  expect(stdout).not.toContain("dialect_resources");
});

test("a file that is cut short gives the cause and the offset", () => {
  const { status, stderr } = run(["opt"], run(["opt", "--emit-bytecode"], TEXT).bytes.subarray(0, -3));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^<stdin>:0:0: error: at byte \d+: the string section takes \d+ bytes, but the file has only/);
});

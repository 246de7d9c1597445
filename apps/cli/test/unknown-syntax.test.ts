import { describe, expect, it } from "vitest";
import { run } from "./helpers.js";

const opt = (input: string, ...args: string[]) => run(["opt", "--allow-unknown-syntax", ...args], input);

describe("--allow-unknown-syntax", () => {
  it("has passes assume any effect of such an op, and work around and inside it", () => {
    const input = `
      func.func private @callback() { return }
      func.func private @unused() { return }
      func.func @f(%m: memref<i8>) {
        %a = memref.load %m[] : memref<i8>
        %dead = x.call @callback
        %again = x.call @callback
        %b = memref.load %m[] : memref<i8>
        %one = arith.constant 1 : i8
        %two = arith.addi %one, %one : i8
        x.branch %a, %b, %two, ^next(%a : i8)
      ^next(%ignored: i8):
        return
      }`;
    expect(opt(input, "--inline", "--sccp", "--canonicalize", "--cse", "--symbol-dce").stdout).toBe(`module {
  func.func private @callback() {
    return
  }
  func.func @f(%arg0: memref<i8>) {
    %c2_i8 = arith.constant 2 : i8
    %0 = memref.load %arg0[] : memref<i8>
    %1 = x.call @callback
    %2 = x.call @callback
    %3 = memref.load %arg0[] : memref<i8>
    x.branch %0, %3, %c2_i8, ^bb1(%0 : i8)
  ^bb1(%4: i8):  // pred: ^bb0
    return
  }
}

`);
  });

  it("keeps constants inside such an op, which may be isolated", () => {
    const input = "x.func @f(%unused: i8) {\n%a = arith.constant 1 : i8\n%b = arith.addi %a, %a : i8\nx.return %b\n}";
    expect(opt(input, "--canonicalize").stdout).toContain(
      "  x.func @f(%unused: i8) {\n    %c2_i8 = arith.constant 2 : i8\n",
    );
  });

  it.each(["--mlir-print-op-generic", "--emit-bytecode"])("has %s refuse the op by name", (flag) => {
    expect(opt("x.y", flag)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("<stdin>:1:1: error: 'x.y' was kept as text"),
    });
  });
});

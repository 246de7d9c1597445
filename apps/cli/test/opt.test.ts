import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { bin, run, temporaryFile } from "./helpers.js";

const IDENTITY = "func.func @f(%x: i1) -> i1 {\n\treturn %x : i1\n}\n";
const PRINTED = "module {\n  func.func @f(%arg0: i1) -> i1 {\n    return %arg0 : i1\n  }\n}\n\n";

describe("opt", () => {
  it("prints standard input, whether it was saved with LF or with a BOM and CRLF", () => {
    expect(run(["opt"], IDENTITY)).toMatchObject({ status: 0, stdout: PRINTED, stderr: "" });
    expect(run(["opt", "-"], `\ufeff${IDENTITY.replaceAll("\n", "\r\n")}`).stdout).toBe(PRINTED);
  });

  it("takes flags with one dash or two, and switches with a truth value", () => {
    const { stdout } = run(["opt", "-keep-names", "--mlir-print-op-generic=false", "-no-implicit-module=1"], IDENTITY);
    expect(stdout).toBe("func.func @f(%x: i1) -> i1 {\n  return %x : i1\n}\n\n");
  });

  it("rewrites a file in place", () => {
    const file = temporaryFile("f.mlir", IDENTITY);
    expect(run(["opt", "--split-input-file", file, "-o", file]).status).toBe(0);
    expect(readFileSync(file, "utf8")).toBe(PRINTED);
  });

  it("goes on after a piece that fails, and counts lines in the whole input", () => {
    const { status, stdout, stderr } = run(
      ["opt", "--split-input-file"],
      `\n// -----\n\tfunc.fnuc\n// -----\n${IDENTITY}`,
    );
    expect([status, stdout]).toEqual([1, `module {\n}\n\n// -----\n// -----\n${PRINTED}`]);
    expect(stderr).toMatch(/^<stdin>:3:2: error: .*did you mean 'func.func'\?\n\tfunc.fnuc\n\t\^\n$/);
  });

  it("locates the module around a later piece where that piece starts", () => {
    const { stdout } = run(["opt", "-split-input-file", "-mlir-print-debuginfo"], "\n  // -----\n");
    expect(stdout.match(/"<stdin>":.*/g)).toEqual(['"<stdin>":0:0)', '"<stdin>":2:11)']);
  });

  it("lists its dialects and times its steps", () => {
    expect(run(["opt", "--show-dialects"]).stdout).toMatch(/^Available Dialects: .*builtin,.*func/);
    expect(run(["opt", "--mlir-timing"], IDENTITY).stderr).toMatch(/Parser[^]*Output[^]*Total/);
  });
});

describe("a failure", () => {
  it.each([
    ["a missing file", ["no-such.mlir"], "", "error: cannot read 'no-such.mlir': no such file or directory"],
    ["a folder that is missing", ["-o", "no/such/out"], "", "error: cannot write 'no/such/out'"],
    ["a misspelt flag", ["--keep-nams"], "", "--keep-names"],
    ["a count that is no number", ["--mlir-elide-elementsattrs-if-larger=x"], "", "Expected a whole number"],
    ["UTF-16", [], Buffer.from(`\ufeff${IDENTITY}`, "utf16le"), "UTF-16"],
    ["nesting past the limit", [], "module {".repeat(50_000), "the limit is 1100 levels"],
  ])("such as %s has a message and no stack trace", (_, args, input, message) => {
    const { status, stderr } = run(["opt", ...args], input);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(stderr.length).toBeLessThan(1000);
  });

  it("leaves an existing output file as it was", () => {
    const file = temporaryFile("out.mlir", "precious");
    expect(run(["opt", "--split-input-file", "-o", file], `${IDENTITY}// -----\n?`).status).toBe(1);
    expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["precious", ["out.mlir"]]);
  });

  it("keeps the input's control characters from the terminal", () => {
    expect(run(["opt"], "? \x1b[2J").stderr).toContain("? \ufffd[2J");
  });

  it("is not what a closed pipe is", async () => {
    const child = spawn(process.execPath, [bin, "opt"]);
    child.stdout.destroy();
    child.stdin.end("module {}\n".repeat(50_000));
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect([code, stderr]).toEqual([0, []]);
  });
});

describe("--verify-diagnostics", () => {
  const check = (text: string, flag = "--verify-diagnostics") => run(["opt", flag], text);
  const TWICE = "func.func private @f() // expected-note {{first}}\n";

  it("passes when errors and notes are as expected", () => {
    const text = `${TWICE}// expected-error-re@below {{symbol '{{[a-z]}}' again}}\nfunc.func private @f()`;
    expect(check(text)).toMatchObject({ status: 0, stderr: "" });
  });

  it("fails on one that is missing and on one that is unexpected", () => {
    const { status, stderr } = check(`${TWICE}func.func private @f()\n// expected-error@+0 {{other}}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/2:1: error: unexpected error: [^]*3:4: error: the expected error "other" did not occur/);
    expect(check(`${TWICE}func.func private @f()`, "--verify-diagnostics=only-expected").status).toBe(0);
  });
});

it("prints a thousand levels of types in attributes from a cold start, when frames are largest", () => {
  const type = `${"tensor<1xi1, ".repeat(1000)}i1${">".repeat(1000)}`;
  const { stdout, stderr } = run(["opt"], `func.func private @f(${type})`);
  expect([stdout.includes(type), stderr]).toEqual([true, ""]);
});

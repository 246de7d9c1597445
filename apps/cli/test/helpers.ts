import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command. */
export const bin = fileURLToPath(new URL("../bin/mlir-ts.js", import.meta.url));

export function run(args: string[], input: string | Uint8Array = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { input, maxBuffer: Infinity });
  return { status, stdout: String(stdout), stderr: String(stderr), bytes: stdout };
}

/** The path of a new file in a folder of its own, which lasts until the test ends. */
export function temporaryFile(name: string, content: string | Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "mlir-ts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

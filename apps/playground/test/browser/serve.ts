import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InlineConfig, preview } from "vite";
import type { TestProject } from "vitest/node";

/** Builds the site, and serves it on a free port of this machine, under its content security policy. */
export default async function serve(project: TestProject) {
  const outDir = mkdtempSync(join(tmpdir(), "playground-"));
  const config: InlineConfig = {
    configFile: fileURLToPath(new URL("../../vite.config.js", import.meta.url)),
    logLevel: "warn",
    build: { outDir, emptyOutDir: true },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await build(config);
  const server = await preview(config);
  project.provide("site", { url: server.resolvedUrls!.local[0]!, outDir });
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}

declare module "vitest" {
  interface ProvidedContext {
    site: { url: string; outDir: string };
  }
}

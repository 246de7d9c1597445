import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import storedLinks from "../stored-links.json" with { type: "json" };
import { settled, site, textOf, visit } from "./harness.js";

const sum = `func.func @sum(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  %total = arith.addi %x, %four : i32
  return %total : i32
}`;

async function drop(page: Page, name: string, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await page.getByRole("textbox", { name: "Source" }).dispatchEvent("drop", { dataTransfer });
}

it("loads at most 400 KB gzipped for the first view, under a policy without unsafe-eval", async () => {
  const { page, result, requests } = await visit();
  await textOf(result).toContain("func.func @add(%arg0");
  await textOf(page.locator("#source-status")).toBe("No errors");
  const files = [...new Set(requests)].map((url) => url.slice(site.url.length) || "index.html");
  // Had the worker's own downloads gone unseen, the sum would be too low.
  expect(files).toContain(page.workers()[0]!.url().slice(site.url.length));
  const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(join(site.outDir, file))).length, 0);
  console.log(`first view: ${bytes} bytes gzipped, in ${files.join(", ")}`);
  expect(bytes).toBeLessThanOrEqual(400_000);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/);
  const worker = await fetch(page.workers()[0]!.url(), { method: "HEAD" });
  expect(worker.headers.get("content-security-policy")).toBe(policy);
});

it("follows edits and switches, and keeps the text through a reload", async () => {
  const { page, result, write } = await visit();
  await write(sum);
  await textOf(result).toContain("%1 = arith.addi %arg0, %0 : i32");
  await page.getByLabel("Keep names").check();
  await textOf(result).toContain("%total = arith.addi %x, %four : i32");
  await page.getByLabel("Generic form").check();
  await textOf(result).toContain('"arith.addi"(%x, %four)');
  await page.getByLabel("Locations").check();
  await textOf(result).toContain('loc("add.mlir":4:12)');
  await page.reload();
  await textOf(result).toContain('"arith.addi"(%x, %four)');
});

it("shows an error in place, until it is mended", async () => {
  const { page, source, write } = await visit();
  await write(sum.replace("%x, %four", "%x, %fuor"));
  await textOf(source.locator(".cm-lintRange-error")).toBe("%fuor");
  await textOf(page.getByRole("alert")).toContain("The source has an error");
  await page
    .getByRole("list", { name: "Problems" })
    .getByRole("button", { name: /^4:27 .*%fuor/ })
    .click();
  await page.keyboard.insertText("%four");
  await textOf(page.locator("#source-status")).toBe("No errors");
  await textOf(page.getByRole("alert")).toBe("");
});

it("shows a value's type on hover, and completes an op's name", async () => {
  const { page, source, write } = await visit();
  await textOf(page.locator("#source-status")).toBe("No errors");
  await source.getByText("%size").last().hover();
  await textOf(page.locator(".hover")).toMatch(/%size\s*: index/);
  await write("%y = math.sq");
  await source.press("Control+Space");
  await textOf(page.getByRole("option", { name: /math\.sqrt/ })).toContain("math.sqrt");
});

it("shows each pass of a pipeline as a diff with its time", async () => {
  const { page, write, press, openTab } = await visit();
  await write(sum);
  await page.getByLabel("Pipeline").fill("canonicalise");
  await textOf(page.getByRole("alert")).toContain("did you mean 'canonicalize'");
  await page.getByLabel("Pipeline").fill("canonicalize");
  await press("Add pass");
  await page.getByRole("button", { name: /^cse / }).click();
  await openTab("Passes");
  await textOf(page.locator(".step summary")).toMatch(
    /^canonicalize\s\+3\s−4\s[\d.]+ m?s\scse\sno change\s[\d.]+ m?s$/,
  );
  await textOf(page.locator(".diff-added")).toContain("arith.constant 4 : i32");
  await textOf(page.locator(".diff-removed")).toContain("arith.constant 2 : i32");
});

it("draws a graph that pans and zooms, and whose nodes select their source", async () => {
  const { page, source, press, openTab } = await visit();
  await openTab("Graph");
  await page.getByRole("option", { name: "arith.addf" }).click();
  await source.focus();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe("%sum = arith.addf %a, %b : f32");

  const node = page.getByRole("option", { name: "arith.addf" });
  const before = (await node.boundingBox())!;
  await node.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 - 50, before.y + before.height / 2);
  await page.mouse.up();
  await expect.poll(async () => (await node.boundingBox())!.x).toBeLessThan(before.x - 40);
  await page.getByRole("listbox", { name: "Graph" }).press("+");
  await expect.poll(async () => (await node.boundingBox())!.width).toBeGreaterThan(before.width * 1.2);

  await press("Control flow");
  await textOf(page.locator("#graph-panel .stage")).toContain("after scf.for");
  await page.getByLabel("Function").selectOption("@main");
  await textOf(page.locator("#graph-panel .stage")).toContain("memref.get_global @xs");
});

it("downloads bytecode and opens it when it is dropped, with its large constant whole", async () => {
  const { page, source, result, write, press } = await visit();
  await write(`%c = arith.constant dense<[${Array.from({ length: 500 }, (_, i) => i)}]> : tensor<500xi32>`);
  await textOf(result).toContain("__elided__");
  const download = async (name: RegExp) => {
    await press("Download");
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return readFileSync(await file.path());
  };
  const bytecode = await download(/^Result as bytecode/);
  expect(bytecode.toString("latin1", 0, 4)).toBe("ML\xefR");

  await drop(page, "cut.mlirbc", bytecode.subarray(0, 40));
  await textOf(page.locator("#toast")).toContain("Cannot open cut.mlirbc");
  await drop(page, "weights.mlirbc", bytecode);
  await textOf(page.locator("#file-name")).toBe("weights.mlirbc");
  await textOf(source).toMatch(/dense<"0x0{8}010{6}020{6}\s*… 3,976 more characters\s*">/);
  expect(String(await download(/^Result as text/))).toContain('F3010000">');
});

it("shares a link that restores the state", async () => {
  const { page, write, press } = await visit();
  await write(sum);
  await page.getByLabel("Pipeline").fill("canonicalize");
  await press("Share");
  await page.waitForURL(/#v1\./);
  const other = await visit(new URL(page.url()).hash);
  await textOf(other.source).toBe(sum);
  await textOf(other.result).toContain("arith.constant 4 : i32");
});

it("opens a stored link, and has a message for a damaged one", async () => {
  const { fragment } = storedLinks[0]!;
  const { page, source } = await visit(fragment.slice(0, -9));
  await textOf(page.locator("#toast")).toContain("This link is damaged");
  await page.goto(site.url + fragment);
  await textOf(source).toContain("Grüße, 世界");
  await textOf(page.locator(".diff-removed")).toContain('"arith.addi"(%x, %zero)');
});

it("keeps HTML in the IR's strings as text, everywhere", async () => {
  const markup = "<img src=x onerror=alert(1)></text><b>";
  const { page, result, write, press, openTab } = await visit();
  const shows = async (selector: string) => {
    await textOf(page.locator(selector)).toContain(markup);
    expect(await page.locator("main :is(img[src], b)").count()).toBe(0);
  };
  const text = `func.func @"${markup}"(%c: i1) {\n  %dead = arith.constant 1 : i32\n  cf.assert %c, "${markup}"\n  return\n}`;
  await write(text);
  await textOf(result).toContain(markup);
  await page.getByLabel("Pipeline").fill("cse");
  await openTab("Passes");
  await shows(".step");
  await openTab("Graph");
  await shows("#graph-panel .stage");
  await shows("#graph-panel option");
  await press("Control flow");
  await textOf(page.locator("#graph-panel .stage")).toContain("^bb0");
  await shows("#graph-panel .stage");
  await write(`${text}\n${text}`);
  await shows("#problems");
  await shows("#failure");
});

it("opens unknown syntax with a note, and draws it", async () => {
  const { page } = await visit();
  await page.getByLabel("Examples").selectOption("An unknown dialect");
  await textOf(page.locator("#problems")).toContain("the syntax of the dialect 'net' is unknown");
  await textOf(page.locator("#graph-panel .stage")).toContain("net.activate");
});

it("searches the reference, by keyboard and at phone width", async () => {
  const { page } = await visit("", { viewport: { width: 360, height: 740 } });
  await page.getByRole("tab", { name: "Result" }).press("End");
  await settled(page);
  await page.getByRole("searchbox").fill("si.repeat");
  await page.locator(".entry summary").first().press("Enter");
  await textOf(page.locator(".entry[open]")).toMatch(/^si\.repeat[^]*Operands\s+initial/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

it("runs a program, and stops one that does not end", async () => {
  const { page, source, write, press } = await visit();
  const output = page.locator("#output-panel");
  await press("Run");
  await textOf(output).toMatch(/\[11, +22, +33\][^]*Finished/);

  await write(`func.func @main() {
  %c = arith.constant 7 : i32
  vector.print %c : i32
  cf.br ^loop
^loop:
  cf.br ^loop
}`);
  await source.press("Control+Enter");
  await textOf(output).toMatch(/^7\s+Running…$/);
  await press("Share");
  await page.waitForURL(/#v1\./);
  await press("Stop");
  await textOf(output).toMatch(/^7\s+Stopped\.$/);

  // The link was made while the program ran, and starts nothing.
  const other = await visit(new URL(page.url()).hash);
  await textOf(other.page.locator("#source-status")).toBe("No errors");
  await textOf(other.page.locator("#output-panel")).toContain("What it prints shows here");
  expect(other.page.workers()).toHaveLength(1);

  await write("func.func @main() -> i32 {\n  %c = arith.constant 42 : i32\n  return %c : i32\n}");
  await press("Run");
  await textOf(output).toMatch(/^42\s+Finished/);
});

it("stops a program that prints without end, and points at the op that traps", async () => {
  const { page, source, write, press } = await visit();
  const output = page.locator("#output-panel");
  await write('func.func @main() {\n  cf.br ^loop\n^loop:\n  vector.print str "again and again"\n  cf.br ^loop\n}');
  await press("Run");
  await textOf(output).toContain("The rest of the output is not shown");
  await press("Stop");
  await textOf(output).toContain("Stopped.");

  await write('func.func @main() {\n  %no = arith.constant false\n  cf.assert %no, "<b>no</b>"\n  return\n}');
  await press("Run");
  await textOf(output).toMatch(/in @main: .*<b>no<\/b>/);
  await press("Show");
  await source.focus();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('cf.assert %no, "<b>no</b>"');
});

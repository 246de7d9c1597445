import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";

export const site = inject("site");
let browser: Browser;

function findChromium(): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("these tests need `chromium` on PATH, or its path in CHROMIUM");
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Opens the site. The test fails if the page throws, breaks its policy or asks any other host for anything. */
export async function visit(fragment = "", options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(90_000);
  const [faults, requests]: string[][] = [[], []];
  context.on("request", (request) => requests.push(request.url()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect([...faults, ...requests.filter((url) => !url.startsWith(site.url) && !/^(blob|data):/.test(url))]).toEqual(
      [],
    );
  });
  const page = await context.newPage();
  await page.goto(site.url + fragment);
  await settled(page);
  const source = page.getByRole("textbox", { name: "Source" });
  return {
    page,
    requests,
    source,
    result: page.getByRole("textbox", { name: "Result" }),
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    openTab: (name: string) => page.getByRole("tab", { name }).click(),
    async write(text: string) {
      await source.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
  };
}

/** Waits until the panel in view is up to date. */
export function settled(page: Page) {
  return page.locator('#panels[aria-busy="false"]').waitFor();
}

/** The text of what `locator` finds, for an assertion that waits until it holds. */
export function textOf(locator: Locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
}

import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { decodeLink, encodeLink, MAX_LINK_LENGTH, MAX_STATE_BYTES } from "../src/page/state/link.js";
import { BLANK } from "../src/page/state/state.js";
// People keep links. Add to this file when the format gains a version, and never change what is in it.
import storedLinks from "./stored-links.json" with { type: "json" };

const linkOf = (json: string) => `#v1.${deflateSync(json).toString("base64url")}`;

it.each(storedLinks)("opens stored link %#", async ({ fragment, state }) => {
  expect(await decodeLink(fragment)).toMatchObject(state);
});

it("gives back the state that went in, stray bytes included", async () => {
  const state = { ...BLANK, source: '"a.b"() {s = "é😀\udc80"} : () -> ()', pipeline: "cse", generic: true };
  expect(await decodeLink(await encodeLink(state))).toEqual(state);
});

it("gives fixed values to the fields that a link lacks, and ignores those that it does not know", async () => {
  expect(await decodeLink(linkOf('{"source":"x","run":true}'))).toEqual({
    source: "x",
    fileName: "input.mlir",
    pipeline: "",
    generic: false,
    locations: false,
    keepNames: false,
    tab: "result",
    graph: "data",
    function: "",
  });
});

const { fragment: good } = storedLinks[0]!;

it.each([
  ["is cut short", good.slice(0, -6)],
  ["has a changed character", `${good.slice(0, 60)}${good[60] === "A" ? "B" : "A"}${good.slice(61)}`],
  ["has no version", "#hello"],
  ["is not base64", "#v1.%%%"],
  ["is empty", "#v1."],
  ["holds no JSON", linkOf("func.func")],
  ["holds no source", linkOf("[]")],
  ["has a field of the wrong type", linkOf('{"source":{}}')],
  ["names no tab of ours", linkOf('{"source":"","tab":"constructor"}')],
])("calls a link that %s damaged", async (_, fragment) => {
  await expect(decodeLink(fragment)).rejects.toThrow("This link is damaged");
});

it("says that a link is from a newer version", async () => {
  await expect(decodeLink("#v2.abc")).rejects.toThrow("newer version");
});

it("stops unpacking at the limit, before it reaches the end of a bomb", async () => {
  // Reading on to the end would find it cut short, and call it damaged.
  const bomb = linkOf(" ".repeat(16 * MAX_STATE_BYTES)).slice(0, -40);
  await expect(decodeLink(bomb)).rejects.toThrow("holds more than");
});

it("makes no link that would not open", async () => {
  for (const source of [" ".repeat(MAX_STATE_BYTES), randomBytes(MAX_LINK_LENGTH).toString("hex")]) {
    await expect(encodeLink({ ...BLANK, source })).rejects.toThrow("too large for a link");
  }
});

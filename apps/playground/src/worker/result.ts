import { print } from "@mlir-ts/printer";
import type { Input, Output } from "../protocol.js";
import { displayOptions, load, located } from "./program.js";

export async function result(input: Input<"result">): Promise<Output<"result">> {
  const loaded = await load(input);
  const text = located(loaded, () => print(loaded.module, displayOptions(input)));
  return { text, isElided: text.includes("dense_resource<") };
}

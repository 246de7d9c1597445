import { dialects as ours } from "@mlir-ts/all";
import { dialect as si } from "si-dialect";

export const dialects = [...ours, si];

import { errorOf, expectRoundTrip, testContext } from "@mlir-ts/testing";
import { expect, it } from "vitest";
import { dialect } from "../src/index.js";

it("spells loads and stores", () => {
  const text = `
    func.func @f(%arg0: memref<4x8xf32>, %arg1: index) {
      %0 = vector.load %arg0[%arg1, %arg1] {alignment = 4 : i64} : memref<4x8xf32>, vector<8xf32>
      vector.store %0, %arg0[%arg1, %arg1] {nontemporal = true} : memref<4x8xf32>, vector<8xf32>
      return
    }`;
  expectRoundTrip(text, text, testContext(dialect));
});

it.each([
  ["memref<4xf32, strided<[2]>>", "vector<2xf32>", "last stride is 1"],
  ["memref<4xf32>", "vector<2x2xf32>", "at least the rank"],
  ["memref<4xf32>", "vector<2xi32>", "suits the elements"],
  ["memref<4x4xf32>", "vector<2xf32>", "an index for each dimension"],
])("refuses to load from %s a %s", (memref, vector, message) => {
  const text = `func.func @f(%m: ${memref}, %i: index) { %0 = vector.load %m[%i] : ${memref}, ${vector} return }`;
  expect(errorOf(text, testContext(dialect))).toContain(message);
});

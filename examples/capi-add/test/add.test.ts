import { expect, test } from "vitest";
import { printAdd } from "../src/add.js";

test("the function that adds two buffers is valid, and prints in custom form", () => {
  expect(printAdd()).toBe(`module {
  func.func @add(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf32>
    scf.for %arg2 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg2] : memref<?xf32>
      %1 = memref.load %arg1[%arg2] : memref<?xf32>
      %2 = arith.addf %0, %1 : f32
      memref.store %2, %arg0[%arg2] : memref<?xf32>
    }
    return
  }
}
`);
});

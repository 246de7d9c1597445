// Adds rhs to lhs, element by element.
func.func @add(%lhs: memref<?xf32>, %rhs: memref<?xf32>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %size = memref.dim %lhs, %zero : memref<?xf32>
  scf.for %i = %zero to %size step %one {
    %a = memref.load %lhs[%i] : memref<?xf32>
    %b = memref.load %rhs[%i] : memref<?xf32>
    %sum = arith.addf %a, %b : f32
    memref.store %sum, %lhs[%i] : memref<?xf32>
  }
  return
}

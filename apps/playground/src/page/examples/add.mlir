// Edit this, and the result follows. Point at a value or an op to
// learn about it. Run compiles @main to WebAssembly and calls it.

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

memref.global @xs : memref<3xf32> = dense<[1.0, 2.0, 3.0]>
memref.global @ys : memref<3xf32> = dense<[10.0, 20.0, 30.0]>
func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %xs = memref.get_global @xs : memref<3xf32>
  %ys = memref.get_global @ys : memref<3xf32>
  %lhs = memref.cast %xs : memref<3xf32> to memref<?xf32>
  %rhs = memref.cast %ys : memref<3xf32> to memref<?xf32>
  call @add(%lhs, %rhs) : (memref<?xf32>, memref<?xf32>) -> ()
  %sums = memref.cast %xs : memref<3xf32> to memref<*xf32>
  call @printMemrefF32(%sums) : (memref<*xf32>) -> ()
  return
}

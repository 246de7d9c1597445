// A little of all that most files have, so that the code for it is in the cache.
module attributes {demo.list = [1.5 : f32, "s", unit, @g, array<i64: 1>, {a = i1}], demo.map = affine_map<(i)[n] -> (i * 2 + n)>} {
  func.func private @g(i32, tensor<4x?xf32> {demo.a}) -> (i1, memref<4xf32>)
  func.func @f(%x: i32, %t: tensor<4x?xf32>, %m: memref<8x?xf32>, %n: index) -> f32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %half = arith.constant 0.5 : f32
    %table = arith.constant dense<[1, 2]> : vector<2xi8>
    %0:2 = call @g(%x, %t) : (i32, tensor<4x?xf32>) -> (i1, memref<4xf32>)
    %sum = arith.addi %x, %x : i32
    %less = arith.cmpi slt, %sum, %x : i32
    %index = arith.index_cast %sum : i32 to index
    %buffer = memref.alloc(%n) : memref<?xf32>
    %row = memref.subview %m[%n, 0] [1, 4] [1, 1] : memref<8x?xf32> to memref<1x4xf32, strided<[?, 1], offset: ?>>
    %part = tensor.extract_slice %t[0, %n] [2, 2] [1, 1] : tensor<4x?xf32> to tensor<2x2xf32>
    %total = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %half) -> f32 {
      %item = memref.load %buffer[%i] : memref<?xf32>
      scf.if %less {
        memref.store %half, %buffer[%i] : memref<?xf32>
      }
      %next = arith.addf %so_far, %item : f32
      scf.yield %next : f32
    }
    "demo.op"(%x) <{p = 1}> ({
    ^bb0(%i: index):
      %copy = "arith.muli"(%i, %i) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "demo.end"() {type = !demo.thing<1>} : () -> ()
    }) : (i32) -> ()
    cf.cond_br %less, ^exit(%total : f32), ^other
  ^other:
    cf.br ^exit(%half : f32)
  ^exit(%result: f32):
    return %result : f32
  }
}

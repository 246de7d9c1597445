func.func private @g(i32, tensor<4x?xf32>) -> (i1, memref<4xf32>) attributes {a.b = [1.5 : f32, "s", dense<1> : vector<2xi8>]}
func.func @f(%x: i32, %t: tensor<4x?xf32>) -> i1 {
  %0:2 = call @g(%x, %t) : (i32, tensor<4x?xf32>) -> (i1, memref<4xf32>)
  "demo.op"(%x) ({
  ^bb0(%i: index):
    "demo.end"() {map = affine_map<(d0) -> (d0 + 1)>} : () -> ()
  }) : (i32) -> ()
  return %0#0 : i1
}

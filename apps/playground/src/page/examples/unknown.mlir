// No one has defined the dialect `net` here. Its ops keep their
// text, their results and the values that they use, so navigation
// and the graph still work.
func.func @layer(%x: tensor<1x8xf32>, %w: tensor<8x8xf32>) -> tensor<1x8xf32> {
  %dense = net.dense %x by %w : tensor<1x8xf32>
  %active = net.activate relu %dense : tensor<1x8xf32>
  %residual = arith.addf %active, %x : tensor<1x8xf32>
  return %residual : tensor<1x8xf32>
}

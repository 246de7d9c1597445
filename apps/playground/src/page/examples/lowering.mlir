// Each pass says the same in simpler terms: an affine loop becomes a
// structured one, and that becomes branches. The Graph tab draws the
// result.
func.func @sum_of_odd_places(%values: memref<16xf32>) -> f32 {
  %zero = arith.constant 0.0 : f32
  %total = affine.for %i = 0 to 8 iter_args(%sum = %zero) -> f32 {
    %value = affine.load %values[%i * 2 + 1] : memref<16xf32>
    %next = arith.addf %sum, %value : f32
    affine.yield %next : f32
  }
  return %total : f32
}

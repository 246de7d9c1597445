// inline puts a callee's body in place of each call, simplifies what
// it gets, and drops the private functions that no one calls any
// more.
func.func private @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  return %square : i32
}

func.func @norm(%x: i32, %y: i32) -> i32 {
  %xx = call @square(%x) : (i32) -> i32
  %yy = call @square(%y) : (i32) -> i32
  %norm = arith.addi %xx, %yy : i32
  return %norm : i32
}

// Its arguments are constants, so this call folds away.
func.func @main() -> i32 {
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %result = call @norm(%three, %four) : (i32, i32) -> i32
  return %result : i32
}

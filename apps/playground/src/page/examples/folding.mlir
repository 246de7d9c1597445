// cse finds that %again repeats %square. Only then can canonicalize
// see that their difference is 0. Swap the two passes, and less is
// folded.
func.func @answer(%x: i32) -> i32 {
  %six = arith.constant 6 : i32
  %seven = arith.constant 7 : i32
  %product = arith.muli %six, %seven : i32
  %square = arith.muli %x, %x : i32
  %again = arith.muli %x, %x : i32
  %nothing = arith.subi %square, %again : i32
  %answer = arith.addi %product, %nothing : i32
  return %answer : i32
}

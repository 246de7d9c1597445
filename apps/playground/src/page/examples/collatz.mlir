// Counts the steps of the Collatz sequence down to 1. Click a node
// of the graph to find its source. Start from 0, and Run goes on
// until you stop it.
func.func @steps(%start: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  cf.br ^test(%start, %zero : i64, i64)
^test(%n: i64, %count: i64):
  %done = arith.cmpi eq, %n, %one : i64
  cf.cond_br %done, ^end, ^step
^step:
  %next = arith.addi %count, %one : i64
  %odd = arith.trunci %n : i64 to i1
  cf.cond_br %odd, ^grow, ^halve
^grow:
  %triple = arith.muli %n, %three : i64
  %up = arith.addi %triple, %one : i64
  cf.br ^test(%up, %next : i64, i64)
^halve:
  %down = arith.shrui %n, %one : i64
  cf.br ^test(%down, %next : i64, i64)
^end:
  return %count : i64
}

func.func @main() -> i64 {
  %start = arith.constant 27 : i64
  %count = call @steps(%start) : (i64) -> i64
  return %count : i64
}

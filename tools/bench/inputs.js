// MLIR text for the benchmarks. It is seeded, so every run measures the same bytes.

const repeat = (count, make) => Array.from({ length: Math.max(1, Math.round(count)) }, (_, i) => make(i));

/** A source of 32-bit numbers (xorshift). */
function randomWords() {
  let state = 0x9e3779b9;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

const loopNest = (i, n) => `func.func @scale${i}(%in: memref<?x${n}xf32>, %out: memref<?x${n}xf32>, %k: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %columns = arith.constant ${n} : index
  %rows = memref.dim %in, %c0 : memref<?x${n}xf32>
  scf.for %r = %c0 to %rows step %c1 {
    scf.for %c = %c0 to %columns step %c1 {
      %x = memref.load %in[%r, %c] : memref<?x${n}xf32>
      %y = arith.mulf %x, %k fastmath<fast> : f32
      memref.store %y, %out[%r, %c] : memref<?x${n}xf32>
    }
  }
  return
}
`;

const branches = (i, n) => `func.func @count${i}(%start: i32) -> i32 attributes {bench.id = ${i} : i64} {
  %limit = arith.constant ${n} : i32
  %one = arith.constant 1 : i32
  cf.br ^test(%start : i32)
^test(%x: i32):
  %more = arith.cmpi slt, %x, %limit : i32
  cf.cond_br %more, ^step, ^done
^step:
  %next = arith.addi %x, %one overflow<nsw> : i32
  cf.br ^test(%next : i32)
^done:
  return %x : i32
}
`;

const slices = (i, n) => `func.func @window${i}(%t: tensor<${n}x64xf32>, %at: index, %v: f32) -> tensor<${n}x64xf32> {
  %part = tensor.extract_slice %t[0, %at] [${n}, 4] [1, 1] : tensor<${n}x64xf32> to tensor<${n}x4xf32>
  %fill = tensor.splat %v : tensor<${n}x4xf32>
  %sum = arith.addf %part, %fill : tensor<${n}x4xf32>
  %whole = tensor.insert_slice %sum into %t[0, %at] [${n}, 4] [1, 1] : tensor<${n}x4xf32> into tensor<${n}x64xf32>
  return %whole : tensor<${n}x64xf32>
}
`;

const redundant = (i, n) => `func.func @simplify${i}(%x: i64, %y: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %a = arith.constant ${n} : i64
  %square = arith.muli %a, %a : i64
  %same = arith.addi %x, %zero : i64
  %p = arith.muli %same, %y : i64
  %q = arith.muli %x, %y : i64
  %positive = arith.cmpi sgt, %square, %zero : i64
  %r = scf.if %positive -> i64 {
    %sum = arith.addi %p, %q : i64
    scf.yield %sum : i64
  } else {
    scf.yield %square : i64
  }
  return %r : i64
}
`;

/** `count` functions of four kinds in turn: loops over buffers, branches, tensor slices, and code that simplifies. */
export function functions(count) {
  const kinds = [loopNest, branches, slices, redundant];
  const random = randomWords();
  return repeat(count, (i) => kinds[i % kinds.length](i, 2 + (random() % 500))).join("");
}

/** One block with a chain of `count` ops, each with a constant of its own. */
export function chain(count) {
  const random = randomWords();
  const links = repeat(count, (i) => {
    const op = ["subi", "andi", "muli", "ori"][random() % 4];
    return `  %k${i} = arith.constant ${random() % 65536} : i64\n  %x${i + 1} = arith.${op} %x${i}, %k${i} : i64\n`;
  });
  return `func.func @chain(%x0: i64) -> i64 {\n${links.join("")}  return %x${links.length} : i64\n}\n`;
}

/** A constant of `count` floats, which `spell` writes. */
function weights(count, spell) {
  const random = randomWords();
  const values = new Float32Array(Math.max(1, Math.round(count))).map(() => random() / 2 ** 32 - 0.5);
  return `%weights = arith.constant dense<${spell(values)}> : tensor<${values.length}xf32>\n`;
}

export const hexWeights = (count) => weights(count, ({ buffer }) => `"0x${Buffer.from(buffer).toString("hex")}"`);

export const decimalWeights = (count) =>
  weights(count, (values) => `[${Array.from(values, (x) => x.toExponential(6)).join(", ")}]`);

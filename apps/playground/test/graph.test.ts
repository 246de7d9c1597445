import { expect, it } from "vitest";
import { BLANK } from "../src/page/state/state.js";
import type { Drawing } from "../src/protocol.js";
import { graph } from "../src/worker/graph/index.js";

/** The drawing, and its edges as the titles of the nodes nearest to their ends. */
async function draw(source: string, settings = {}) {
  const drawing = (await graph({ ...BLANK, source, keepNames: true, ...settings })).drawing as Drawing;
  const nearest = ({ x, y }) => {
    const gap = (box) =>
      Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    return drawing.nodes.toSorted((a, b) => gap(a) - gap(b))[0]!.title;
  };
  const edges = drawing.edges.map(
    ({ points, label }) => `${nearest(points[0])} -${label?.text ?? ""}> ${nearest(points.at(-1))}`,
  );
  return { ...drawing, edges: edges.sort() };
}

const loop = `func.func @f(%n: index, %x: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %b = arith.negf %a : f32
    scf.yield %b : f32
  }
  return %r : f32
}`;

it("draws values flowing into, through and out of a region", async () => {
  const { edges, groups } = await draw(loop);
  expect(groups).toHaveLength(1);
  expect(edges).toEqual([
    "%a -> arith.negf",
    "%n -> scf.for",
    "%x -> scf.for",
    "arith.negf -> scf.yield",
    "end of scf.for -> func.return",
    "scf.for -> %a",
    "scf.for -> %i",
    "scf.yield -> end of scf.for",
  ]);
});

it("draws a structured loop as control flow", async () => {
  const [entry, body] = ["^bb0(%n: index, %x: f32)", "^bb0(%i: index, %a: f32)"];
  expect((await draw(loop, { graph: "control" })).edges).toEqual([
    `${body} -> ${body}`,
    `${body} -> after scf.for`,
    `${entry} -> ${body}`,
    `${entry} -> after scf.for`,
  ]);
});

it("labels the two ways out of a conditional branch", async () => {
  const source = "func.func @f(%c: i1) { cf.cond_br %c, ^yes, ^no \n ^yes: cf.br ^no \n ^no: return }";
  expect((await draw(source, { graph: "control" })).edges).toEqual([
    "^bb0(%c: i1) -false> ^no",
    "^bb0(%c: i1) -true> ^yes",
    "^yes -> ^no",
  ]);
});

it("finds the source of a node after non-ASCII text, whatever its location, and after a pass", async () => {
  const op = '%y = affine.apply affine_map<(d) -> (d + 1)>(%x) loc("model.py":1:1)';
  const source = `// 😀 é\nfunc.func @f(%x: index) -> index {\n  ${op}\n  return %y : index\n}`;
  for (const [pipeline, title] of [
    ["", "affine.apply"],
    ["lower-affine", "arith.addi"],
  ]) {
    const { span } = (await draw(source, { pipeline })).nodes.find((node) => node.title === title)!;
    expect(source.slice(span!.from, span!.to)).toBe(op);
  }
});

it("lists the functions that have a body, in nested modules too", async () => {
  const source = "func.func private @a() \n module @m { func.func @b() { return } } \n func.func @c() { return }";
  expect(await graph({ ...BLANK, source, function: "@c" })).toMatchObject({
    functions: ["@m::@b", "@c"],
    chosen: "@c",
  });
});

it("gives a message for a graph that is too large", async () => {
  const ops = Array.from({ length: 1100 }, (_, i) => `%c${i} = arith.constant ${i} : i32`).join("\n");
  expect((await graph({ ...BLANK, source: `func.func @f() { ${ops} \n return }` })).drawing).toMatch(/too large/);
});

it("gives a message for a small graph whose edges are too long to lay out", async () => {
  const ops = Array.from({ length: 300 }, (_, i) => `%v${i + 1} = arith.addi %v${i}, %v0 : i32`).join("\n");
  const source = `func.func @f(%v0: i32) { ${ops} \n return }`;
  expect((await graph({ ...BLANK, source })).drawing).toMatch(/too many long edges/);
});

it("draws an op whose body is implied as one node", async () => {
  const source = `func.func @f(%x: f32, %m: memref<4xf32>) {
    linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
    return
  }`;
  expect((await draw(source)).edges).toEqual(["%m -> linalg.fill", "%x -> linalg.fill"]);
});

it("names a function of unknown syntax, and shows the text of its ops", async () => {
  const source = "net.model public @tiny(%x: f32) {\n  %y = net.scale %x by 2\n  net.output %y\n}";
  expect(await graph({ ...BLANK, source, keepNames: true })).toMatchObject({
    functions: ["@tiny"],
    drawing: { nodes: [{ title: "%x" }, { title: "net.scale", lines: ["%y", "%x by 2"] }, { title: "net.output" }] },
  });
});

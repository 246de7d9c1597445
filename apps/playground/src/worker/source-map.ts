import { type Context, type Location, Operation, type SourcePosition, toLocation, unknownLocation } from "@mlir-ts/ir";
import { parseWithRecovery } from "@mlir-ts/parser/recovery";
import { SourceText } from "@mlir-ts/support";
import type { Span } from "../protocol.js";

type Origin = Operation | Location;

/**
 * Finds the source of the ops in `module`, which has just been read from `source`. Their locations would not do, since
 * `loc(…)` may name any file. An op that a pass makes later is found through the location that it inherits.
 */
export function mapSource(module: Operation, source: string, context: Context): (origin: Origin) => Span | undefined {
  const read = opsIn(module).map((op): [Operation, Location | SourcePosition] => [op, op.lazyLocation]);
  let spans: Map<Origin, Span> | undefined;
  const build = (): Map<Origin, Span> => {
    const inOrder = spansInOrder(source, context);
    const map = new Map<Origin, Span>();
    read.forEach(([op, origin], index) => {
      const [span, location] = [inOrder[index], toLocation(origin)];
      if (span) map.set(op, span);
      if (span && location !== unknownLocation && !map.has(location)) map.set(location, span);
    });
    return map;
  };
  return (origin) => {
    spans ??= build();
    const location = origin instanceof Operation ? origin.location : origin;
    return spans.get(origin) ?? spans.get(location) ?? spans.get(location.filePosition() ?? location);
  };
}

function opsIn(module: Operation): Operation[] {
  const ops: Operation[] = [];
  module.walk((op) => void ops.push(op), "pre");
  return ops;
}

/** The span of each op, in the order of {@link opsIn}. An op that the text only implies has none. */
function spansInOrder(source: string, context: Context): (Span | undefined)[] {
  const text = new SourceText(source);
  const { module, body, tokens } = parseWithRecovery(text, context);
  const inBytes = new Map<Operation | undefined, readonly [number, number]>();
  const regions = [body];
  for (const { ops } of regions) {
    for (const { op, first, end, regions: inner } of ops) {
      inBytes.set(op, [tokens.start(first), tokens.end(end - 1)]);
      regions.push(...inner);
    }
  }
  const offsets = toOffsets(text, [...inBytes.values()].flat());
  return opsIn(module).map((op) => {
    const [from, to] = inBytes.get(op)?.map((byte) => offsets.get(byte)) ?? [];
    return from === undefined || to === undefined ? undefined : { from, to };
  });
}

/** The UTF-16 offset of each of `byteOffsets`. */
function toOffsets(text: SourceText, byteOffsets: readonly number[]): Map<number, number> {
  const offsets = new Map<number, number>();
  let [byte, offset] = [0, 0];
  for (const next of byteOffsets.toSorted((a, b) => a - b)) {
    offset += text.text(byte, next).length;
    offsets.set((byte = next), offset);
  }
  return offsets;
}

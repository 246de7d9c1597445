import type { Context, Operation } from "@mlir-ts/ir";
import type { Command } from "commander";
import { parseInteger } from "../arguments.js";
import { Failure } from "../failure.js";
import type { Input, Write } from "../io/files.js";

/** Repeated from the bytecode package, which a run on text must not load. */
const MAGIC = [0x4d, 0x4c, 0xef, 0x52];

/** The flags for bytecode, as commander names them. */
export interface BytecodeFlags {
  readonly emitBytecode?: true;
  readonly emitBytecodeVersion?: number;
  readonly elideResourceDataFromBytecode?: true;
}

/** The ends of a run that are bytecode and not text. */
export interface BytecodeSteps {
  /** Reads the whole input, and does not verify it. */
  readonly read?: (implicitModule: boolean) => Operation;
  readonly emit?: (op: Operation, write: Write) => void;
}

export function addBytecodeFlags(command: Command): Command {
  return command
    .optionsGroup("Bytecode:")
    .option("--emit-bytecode", "write bytecode instead of text")
    .option("--emit-bytecode-version <n>", "write an older version of the format, from 0 to 6", parseInteger)
    .option("--elide-resource-data-from-bytecode", "keep only the names of resources");
}

/** Loads the bytecode package if the input or the output needs it. */
export async function prepareBytecode(input: Input, context: Context, flags: BytecodeFlags): Promise<BytecodeSteps> {
  const { emitBytecode, emitBytecodeVersion: version, elideResourceDataFromBytecode: elideResourceData } = flags;
  if (version !== undefined && !emitBytecode) throw new Failure("--emit-bytecode-version needs --emit-bytecode");
  const isBytecode = MAGIC.every((byte, i) => input.bytes[i] === byte);
  if (!isBytecode && !emitBytecode) return {};

  const { readBytecode, readBytecodeOperation, writeBytecodeTo } = await import("@mlir-ts/bytecode");
  const reading = { context, fileName: input.name, verify: false, borrow: true };
  const writing = { context, version, elideResourceData, producer: `mlir-ts ${VERSION}` };
  return {
    read: isBytecode
      ? (implicitModule) => (implicitModule ? readBytecode : readBytecodeOperation)(input.bytes, reading)
      : undefined,
    emit: emitBytecode ? (op, write) => writeBytecodeTo(op, write, writing) : undefined,
  };
}

import { symbolRefAttr } from "@mlir-ts/builtin";
import {
  type Block,
  type OperationState,
  type ParsedArgument,
  type Region,
  unknownType,
  type Value,
} from "@mlir-ts/ir";
import type { OpParser } from "../op-parser.js";
import type { Tokens } from "../scan/tokens.js";
import { type Hole, KeptText, type Piece } from "./kept-text.js";
import { type Layout, startsBlock } from "./layout.js";
import type { Lookahead } from "./lookahead.js";

/** What the readers of one file share. */
export interface Surroundings {
  readonly p: OpParser;
  readonly tokens: Tokens;
  readonly lookahead: Lookahead;
  /** The aliases that kept text mentions. */
  readonly aliases: Set<string>;
}

/** Reads the syntax of one op as text, with holes for its values, blocks and regions. */
export class TextReader {
  private readonly pieces: Piece[] = [];
  private readonly operands: Value[] = [];
  private readonly successors: Block[] = [];
  private readonly regions: Region[] = [];
  /** By region, the arguments that the text declares. */
  private readonly declared: Map<string, ParsedArgument>[];
  private readonly holesOfArguments = new Map<string, Hole>();
  private readonly freeNames: Set<string>[] = [];
  /** The closers of the brackets that are open. */
  private readonly closers: number[] = [];
  private hasSymbol = false;

  constructor(
    private readonly file: Surroundings,
    private readonly first: number,
    private readonly layout: Layout,
  ) {
    this.declared = layout.regions.map(() => new Map<string, ParsedArgument>());
  }

  /** `onError` may let a token that is malformed pass. */
  read(onError?: (error: unknown) => void): OperationState {
    const { p, tokens } = this.file;
    for (let token = this.first; token < this.layout.location;) {
      if (this.closers.at(-1) === token) this.closers.pop();
      this.addGapBefore(token);
      p.advanceTo(tokens.start(token));
      try {
        if (this.readSpecial(token)) {
          token = Math.max(token + 1, tokens.at(p.previousEnd));
          continue;
        }
      } catch (error) {
        if (!onError) throw error;
        onError(error);
      }
      if (tokens.closer(token) > token) this.closers.push(tokens.closer(token));
      this.addText(tokens.text(token++));
    }
    const { operands, successors, regions } = this;
    const names = this.declared.map((named) => [...named.keys()].map((name) => name.slice(1)));
    return { operands, successors, regions, properties: [new KeptText(this.pieces, names)] };
  }

  /** Reads what starts at `token` if it is more than text. */
  private readSpecial(token: number): boolean {
    const { p, tokens, aliases } = this.file;
    const kind = tokens.kind(token);
    let piece: Piece | undefined;
    if (kind === "%") piece = this.readValue(token);
    else if (kind === "^") piece = { kind: "successor", index: this.successors.push(p.parseSuccessor()) - 1 };
    else if (kind === "@") piece = this.readSymbol(token);
    else if (token === this.layout.regions[this.regions.length]) {
      const region = p.parseRegion([...(this.declared[this.regions.length]?.values() ?? [])]);
      piece = { kind: "region", index: this.regions.push(region) - 1 };
    } else if (tokens.kind(token - 1) === "<" && tokens.text(token - 2) === "dense_resource") {
      const name = p.scanWordOrString();
      piece = name === undefined ? undefined : p.resource(name);
    } else if (kind === "#" || kind === "!") aliases.add(tokens.text(token));
    else if (kind === "string" && !/^"([^]*[^\\])?(\\\\)*"$/.test(tokens.text(token))) p.scanString();
    if (piece) this.pieces.push(piece);
    return piece !== undefined;
  }

  private readSymbol(token: number): Piece | undefined {
    const { p, tokens } = this.file;
    if (!/^@["a-z_]/i.test(tokens.text(token))) return undefined;
    this.hasSymbol = true;
    const root = p.parseSymbolName();
    const nested: string[] = [];
    for (let at = token + 3; p.peek("::") && tokens.kind(at) === "@"; at += 3) {
      p.expect("::");
      nested.push(p.parseSymbolName());
    }
    return symbolRefAttr(root, ...nested);
  }

  /** A `%name` is an operand, an argument of a region, or, in the signature of a declaration, only text. */
  private readValue(token: number): Piece | undefined {
    const { p, tokens, lookahead } = this.file;
    const text = tokens.text(token);
    if (text === "%") return undefined;
    const name = p.parseOperand();
    if (!p.values.isDefined(name)) {
      const next = tokens.kind(token + 1);
      const isInSignature = next === ":" && this.hasSymbol && this.closers.length > 0;
      const isDefinedLater = lookahead.isDefinedAround(token, text);
      if (next !== "#" && (!isDefinedLater || isInSignature || next === "=")) {
        const hole = this.declare(text, { name, type: unknownType }) ?? this.holesOfArguments.get(text);
        if (hole) return hole;
      }
      if (!isDefinedLater && (isInSignature || this.hasBracesAfter(token))) return undefined;
    }
    return { kind: "operand", index: this.operands.push(p.resolve(name, unknownType)) - 1 };
  }

  /** Gives the argument to the regions to come that use it, or else to the first that can have it. */
  private declare(text: string, argument: ParsedArgument): Hole | undefined {
    const { tokens, lookahead } = this.file;
    const open = this.layout.regions.flatMap((brace, index) =>
      index < this.regions.length || startsBlock(tokens, brace + 1) ? [] : { brace, index },
    );
    const users = open.filter(
      ({ brace, index }) => open.length > 1 && (this.freeNames[index] ??= lookahead.freeIn(brace)).has(text),
    );
    let hole: Hole | undefined;
    for (const { index: region } of users.length > 0 ? users : open.slice(0, 1)) {
      const named = this.declared[region] ?? new Map<string, ParsedArgument>();
      const index = named.has(text) ? [...named.keys()].indexOf(text) : named.size;
      named.set(text, argument);
      hole ??= { kind: "argument", region, index };
    }
    if (hole) this.holesOfArguments.set(text, hole);
    return hole;
  }

  /** Whether braces that were kept as text follow. They may be a region, such as an empty one. */
  private hasBracesAfter(token: number): boolean {
    const { tokens } = this.file;
    for (let at = token; at < this.layout.end; at++) {
      if (tokens.kind(at) === "{" && (tokens.kind(at + 1) === "}" || tokens.kind(at + 2) === "}")) return true;
    }
    return false;
  }

  /** Line breaks are kept and indented anew. Comments go, as they do everywhere. */
  private addGapBefore(token: number): void {
    const { tokens } = this.file;
    if (!tokens.startsLine(token)) return this.addText(tokens.source.text(tokens.end(token - 1), tokens.start(token)));
    const isFlush = [")", "]", "}", "{"].includes(tokens.kind(token)) || tokens.kind(token - 1) === "}";
    this.pieces.push("\n", "  ".repeat(Math.min(8, Math.max(this.closers.length, isFlush ? 0 : 1))));
  }

  private addText(text: string): void {
    const last = this.pieces.at(-1);
    if (typeof last === "string") this.pieces[this.pieces.length - 1] = last + text;
    else this.pieces.push(text);
  }
}

import { type ArrayAttr, dictionaryAttr, FunctionType, functionType, StringAttr } from "@mlir-ts/builtin";
import {
  InvalidIRError,
  type NamedAttribute,
  type OpAsmParser,
  type OpAsmPrinter,
  type Operation,
  type ParsedArgument,
  type Region,
  type Type,
} from "@mlir-ts/ir";
import { parseOptionalVisibility } from "../symbols/symbol.js";
import { functionAttributes, FunctionLike } from "./function.js";
import { packDictionaries } from "./signature-attributes.js";

/** The fields of a function-like op whose region is called `body`. */
export interface ParsedFunction {
  readonly sym_name: string;
  readonly sym_visibility: string | undefined;
  readonly function_type: FunctionType;
  readonly arg_attrs: ArrayAttr | undefined;
  readonly res_attrs: ArrayAttr | undefined;
  readonly body: Region | undefined;
}

interface AnnotatedType {
  readonly type: Type;
  readonly attributes?: readonly NamedAttribute[];
}

const SPELT_ATTRIBUTES = Object.keys(functionAttributes);

/** The `parse` hook for `private @name(%a: i32 {…}) -> (f32 {…}) attributes {…} { … }`. */
export function parseFunction(parser: OpAsmParser): ParsedFunction {
  const sym_visibility = parseOptionalVisibility(parser);
  const sym_name = parser.parseSymbolName();
  const { inputs, named } = parseInputs(parser);
  const results = parseResults(parser);
  const dictionaryOffset = parser.offset;
  const repeated = parser
    .parseAttrDictWithKeyword()
    .find(({ name }) => ["sym_name", "sym_visibility", "function_type"].includes(name));
  if (repeated)
    throw parser.error(
      `'${repeated.name}' follows from the function's syntax and cannot be an attribute too`,
      dictionaryOffset,
    );
  const bodyOffset = parser.offset;
  const body = parser.peek("{") ? parser.parseRegion(named) : undefined;
  if (body?.isEmpty)
    throw parser.error("a function's body cannot be empty; leave out the braces to declare it", bodyOffset);
  return {
    sym_name,
    sym_visibility,
    function_type: functionType(inputs.map(typeIn), results.map(typeIn)),
    arg_attrs: packAttributes(inputs),
    res_attrs: packAttributes(results),
    body,
  };
}

const typeIn = ({ type }: AnnotatedType): Type => type;

function packAttributes(items: readonly AnnotatedType[]): ArrayAttr | undefined {
  if (!items.some(({ attributes }) => attributes?.length)) return undefined;
  return packDictionaries(items.map(({ attributes }) => dictionaryAttr(attributes)));
}

function parseAnnotatedType(parser: OpAsmParser): AnnotatedType {
  return { type: parser.parseType(), attributes: parser.parseOptionalDictionary() };
}

/** Either all inputs have names, or none has. */
function parseInputs(parser: OpAsmParser): { inputs: AnnotatedType[]; named: ParsedArgument[] } {
  const named: ParsedArgument[] = [];
  let hasNames: boolean | undefined;
  const inputs = parser.parseList("()", (): AnnotatedType => {
    if ((hasNames ??= parser.peek("%"))) {
      const argument = parser.parseArgument({ attributes: true });
      named.push(argument);
      return argument;
    }
    const input = parseAnnotatedType(parser);
    parser.parseOptionalLocation();
    return input;
  });
  return { inputs, named };
}

function parseResults(parser: OpAsmParser): AnnotatedType[] {
  if (!parser.consume("->")) return [];
  return parser.parseOptionalList("()", () => parseAnnotatedType(parser)) ?? [{ type: parser.parseType() }];
}

/** The `print` hook that goes with {@link parseFunction}. */
export function printFunction(op: Operation, printer: OpAsmPrinter): void {
  const view = FunctionLike.of(op);
  if (!view) throw new InvalidIRError(`'${op.name}' does not implement the function interface`);
  const {
    body,
    argumentAttributes,
    resultAttributes,
    functionType: { inputs, results },
  } = view;
  const printAnnotated = (type: Type, attributes: readonly NamedAttribute[]): void => {
    printer.printType(type);
    if (attributes.length === 0) return;
    printer.write(" ");
    printer.printDictionary(attributes);
  };
  const entriesAt = (all: typeof argumentAttributes, index: number): readonly NamedAttribute[] =>
    all.stored ? all.at(index).entries : [];

  const visibility = op.getAttribute("sym_visibility");
  printer.write(visibility instanceof StringAttr ? ` ${visibility.value} ` : " ");
  printer.printSymbolName(view.name);
  printer.write("(");
  printer.printList(inputs, (type, i) => {
    const attributes = entriesAt(argumentAttributes, i);
    if (body.isEmpty) printAnnotated(type, attributes);
    else printer.printArgument(body.entry.arg(i), { attributes });
  });
  printer.write(")");
  if (results.length > 0) {
    const isBare =
      results.length === 1 && !(results[0] instanceof FunctionType) && entriesAt(resultAttributes, 0).length === 0;
    printer.write(isBare ? " -> " : " -> (");
    printer.printList(results, (type, i) => printAnnotated(type, entriesAt(resultAttributes, i)));
    if (!isBare) printer.write(")");
  }
  printer.printAttrDictWithKeyword(op, SPELT_ATTRIBUTES);
  if (body.isEmpty) return;
  printer.write(" ");
  printer.printRegion(body, { entryArguments: false });
}

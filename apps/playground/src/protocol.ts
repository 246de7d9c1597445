// What the page and the worker say to each other. Each request holds all that it needs, so that the worker can be
// replaced at any moment.

/** A part of the source, in UTF-16 offsets. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A diagnostic on the source. */
export interface Problem extends Span {
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
}

/** A text in the editor. Its name goes into locations. */
export interface Source {
  readonly source: string;
  readonly fileName: string;
}

/** The IR that the panels show: a source after a pipeline. */
export interface Program extends Source {
  readonly pipeline: string;
}

export interface Switches {
  readonly generic: boolean;
  readonly locations: boolean;
  readonly keepNames: boolean;
}

/** A request that could not be met, in words for the user. */
export interface Failure {
  readonly message: string;
  /** What is to blame, if it is an input. */
  readonly cause?: "source" | "pipeline";
  readonly span?: Span;
}

export interface DiffLine {
  readonly kind: "added" | "removed" | "same" | "gap";
  readonly text: string;
}

/** What one pass did. */
export interface Step {
  readonly pass: string;
  readonly milliseconds: number;
  readonly diff: readonly DiffLine[];
}

export type GraphKind = "data" | "control";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface NodeContent {
  readonly kind: "op" | "constant" | "argument" | "terminator" | "region-op" | "block";
  readonly title: string;
  readonly lines: readonly string[];
  readonly span: Span | undefined;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Curve {
  /** A start, and three points for each cubic Bézier segment. */
  readonly points: readonly Point[];
  readonly isDashed: boolean;
  readonly label?: Point & { readonly text: string };
}

/** A graph that is laid out, in pixels from its top left corner. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly groups: readonly (Box & { readonly title: string })[];
  readonly nodes: readonly (Box & NodeContent)[];
  readonly edges: readonly Curve[];
}

/** The measures of the text in a drawing, in pixels. The font is monospaced. */
export const TEXT = { characterWidth: 7.25, lineHeight: 17, paddingX: 12, paddingY: 7 } as const;

export interface GraphView {
  readonly functions: readonly string[];
  readonly chosen: string | undefined;
  /** A drawing, or why there is none. */
  readonly drawing: Drawing | string;
}

export interface ReferenceEntry {
  readonly name: string;
  readonly summary: string;
  readonly syntax: string | undefined;
  readonly sections: readonly {
    readonly title: string;
    readonly fields: readonly { readonly name: string; readonly description: string }[];
  }[];
  readonly traits: readonly string[];
}

export interface Hover extends Span {
  readonly code: string;
  readonly text: string;
}

export interface Completions {
  readonly from: number;
  readonly options: readonly { readonly label: string; readonly detail: string }[];
}

interface Method<Input, Output> {
  readonly input: Input;
  readonly output: Output;
}

type Place = Source & { readonly offset: number };

interface Methods {
  check: Method<Source, readonly Problem[]>;
  hover: Method<Place, Hover | undefined>;
  complete: Method<Place, Completions | undefined>;
  definition: Method<Place, Span | undefined>;
  result: Method<Program & Switches, { readonly text: string; readonly isElided: boolean }>;
  steps: Method<Program & Switches, { readonly steps: readonly Step[]; readonly failure?: Failure }>;
  graph: Method<Program & Switches & { readonly graph: GraphKind; readonly function: string }, GraphView>;
  open: Method<{ readonly file: File }, string>;
  save: Method<Program & Switches & { readonly format: "source" | "text" | "bytecode" }, Blob>;
  passes: Method<null, readonly { readonly name: string; readonly summary: string }[]>;
  reference: Method<null, readonly ReferenceEntry[]>;
  run: Method<Program, { readonly milliseconds: number }>;
}

export type MethodName = keyof Methods;
export type Input<Name extends MethodName> = Methods[Name]["input"];
export type Output<Name extends MethodName> = Methods[Name]["output"];

export interface Request<Name extends MethodName = MethodName> {
  readonly method: Name;
  readonly input: Input<Name>;
}

export type Outcome<T> = { readonly kind: "done"; readonly value: T } | ({ readonly kind: "failed" } & Failure);

/** A request is answered by any amount of printed text, and then one outcome. */
export type Reply = Outcome<unknown> | { readonly kind: "printed"; readonly text: string };

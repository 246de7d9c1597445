// The language service's answers in the protocol's terms. Both count UTF-16 code units.

import type * as service from "@mlir-ts/language-service";
import type * as lsp from "vscode-languageserver";
import {
  CompletionItemKind,
  DiagnosticSeverity,
  MarkupKind,
  SemanticTokensBuilder,
  SymbolKind,
  type TextDocument,
} from "./library.js";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

const SYMBOL_KINDS = {
  module: SymbolKind.Module,
  function: SymbolKind.Function,
  symbol: SymbolKind.Variable,
  alias: SymbolKind.Constant,
};

const COMPLETION_KINDS = {
  op: CompletionItemKind.Function,
  value: CompletionItemKind.Variable,
  block: CompletionItemKind.Reference,
  symbol: CompletionItemKind.Method,
  alias: CompletionItemKind.Constant,
};

const TOKEN_TYPES: Readonly<Record<service.HighlightKind, string>> = {
  comment: "comment",
  string: "string",
  number: "number",
  op: "function",
  value: "variable",
  block: "label",
  symbol: "namespace",
  type: "type",
  attribute: "macro",
  property: "property",
  keyword: "keyword",
};

export const TOKEN_LEGEND: lsp.SemanticTokensLegend = { tokenTypes: Object.values(TOKEN_TYPES), tokenModifiers: [] };

export function toRange(document: TextDocument, { start, end }: service.TextRange): lsp.Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function toLocation(document: TextDocument, range: service.TextRange): lsp.Location {
  return { uri: document.uri, range: toRange(document, range) };
}

export function toDiagnostic(document: TextDocument, problem: service.Problem): lsp.Diagnostic {
  return {
    source: "mlir-ts",
    severity: SEVERITIES[problem.severity],
    range: toRange(document, problem.range),
    message: problem.message,
    relatedInformation: problem.related.map(({ range, message }) => ({
      location: toLocation(document, range),
      message,
    })),
  };
}

/** The texts stay text: the fence is longer than any in the code, and the prose is escaped. */
export function toHover(document: TextDocument, { range, code, description }: service.Hover): lsp.Hover {
  const fence = "`".repeat((code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), 3));
  const value = `${fence}mlir\n${code}\n${fence}\n${description.replace(/[\\`*_[\]<>&~#|]/g, "\\$&")}`;
  return { range: toRange(document, range), contents: { kind: MarkupKind.Markdown, value: value.trimEnd() } };
}

export function toSymbol(document: TextDocument, item: service.OutlineItem): lsp.DocumentSymbol {
  return {
    name: item.name,
    detail: item.detail,
    kind: SYMBOL_KINDS[item.kind],
    range: toRange(document, item.range),
    selectionRange: toRange(document, item.nameRange),
    children: item.children.map((child) => toSymbol(document, child)),
  };
}

export function toCompletionItems(document: TextDocument, completions: service.Completions): lsp.CompletionItem[] {
  const range = toRange(document, completions.range);
  return completions.items.map(({ label, kind, detail }, index) => ({
    label,
    detail,
    kind: COMPLETION_KINDS[kind],
    sortText: kind === "value" ? String(index).padStart(7, "0") : label,
    textEdit: { range, newText: label },
  }));
}

export function toSemanticTokens(document: TextDocument, highlights: readonly service.Highlight[]): lsp.SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { start, end, kind } of highlights) {
    const { line, character } = document.positionAt(start);
    builder.push(line, character, end - start, TOKEN_LEGEND.tokenTypes.indexOf(TOKEN_TYPES[kind]), 0);
  }
  return { data: builder.build().data };
}

import type { DialectSource } from "@mlir-ts/ir";
import { Analysis, highlight } from "@mlir-ts/language-service";
import type * as lsp from "vscode-languageserver";
import * as convert from "./convert.js";
import {
  createConnection,
  DocumentHighlightKind,
  LSPErrorCodes,
  ResponseError,
  TextDocument,
  TextDocuments,
  TextDocumentSyncKind,
} from "./library.js";

/** How long to wait for a further edit before checking, in milliseconds. */
const SETTLE_TIME = 20;

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  renameProvider: true,
  completionProvider: { triggerCharacters: ["%", "^", "@", "#", "!", "."] },
  semanticTokensProvider: { legend: convert.TOKEN_LEGEND, full: true },
};

/** The latest version of an open document. */
interface Open {
  readonly document: TextDocument;
  readonly analysis: Analysis;
  readonly check: NodeJS.Timeout;
}

/** Serves on standard input and output. It never returns: the connection ends the process when the client leaves. */
export function serve(dialects: readonly DialectSource[]): Promise<never> {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const open = new Map<string, Open>();

  connection.onInitialize(() => ({ capabilities: CAPABILITIES, serverInfo: { name: "mlir-ts", version: VERSION } }));

  documents.onDidChangeContent(({ document }) => {
    const { uri, version } = document;
    const analysis = new Analysis(document.getText(), { dialects });
    const publish = async (): Promise<void> => {
      const diagnostics = analysis.diagnostics().map((problem) => convert.toDiagnostic(document, problem));
      await connection.sendDiagnostics({ uri, version, diagnostics });
    };
    clearTimeout(open.get(uri)?.check);
    open.set(uri, { document, analysis, check: setTimeout(() => void publish().catch(console.error), SETTLE_TIME) });
  });

  documents.onDidClose(({ document: { uri } }) => {
    clearTimeout(open.get(uri)?.check);
    open.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  answerRequests(connection, open);
  documents.listen(connection);
  connection.listen();
  return new Promise(() => undefined);
}

function answerRequests(connection: lsp.Connection, open: ReadonlyMap<string, Open>): void {
  /** A handler that gives null for a document that is not open, and for no answer. */
  const handle =
    <Params extends { textDocument: lsp.TextDocumentIdentifier; position?: lsp.Position }, Result>(
      answer: (current: Open, offset: number, params: Params) => Result | undefined,
    ) =>
    (params: Params): Result | null => {
      const current = open.get(params.textDocument.uri);
      const offset = current && params.position ? current.document.offsetAt(params.position) : 0;
      return (current && answer(current, offset, params)) ?? null;
    };

  connection.onHover(
    handle(({ document, analysis }, offset) => {
      const hover = analysis.hover(offset);
      return hover && convert.toHover(document, hover);
    }),
  );
  connection.onDefinition(
    handle(({ document, analysis }, offset) => {
      const range = analysis.definition(offset);
      return range && convert.toLocation(document, range);
    }),
  );
  connection.onReferences(
    handle(({ document, analysis }, offset, { context }: lsp.ReferenceParams) =>
      analysis
        .references(offset)
        .filter(({ isDefinition }) => context.includeDeclaration || !isDefinition)
        .map(({ range }) => convert.toLocation(document, range)),
    ),
  );
  connection.onDocumentHighlight(
    handle(({ document, analysis }, offset) =>
      analysis.references(offset).map(({ range, isDefinition }) => ({
        range: convert.toRange(document, range),
        kind: isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      })),
    ),
  );
  connection.onRenameRequest(
    handle(({ document, analysis }, offset, { newName }: lsp.RenameParams) => {
      const result = analysis.rename(offset, newName);
      if ("refusal" in result) throw new ResponseError(LSPErrorCodes.RequestFailed, result.refusal);
      const edits = result.edits.map(({ range, text }) => ({ range: convert.toRange(document, range), newText: text }));
      return { changes: { [document.uri]: edits } };
    }),
  );
  connection.onCompletion(
    handle(({ document, analysis }, offset) => {
      const completions = analysis.completions(offset);
      return completions && convert.toCompletionItems(document, completions);
    }),
  );
  connection.onDocumentSymbol(
    handle(({ document, analysis }) => analysis.outline().map((item) => convert.toSymbol(document, item))),
  );
  connection.languages.semanticTokens.on(
    handle(({ document }) => convert.toSemanticTokens(document, highlight(document.getText()))),
  );
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import * as lsp from "vscode-languageserver-protocol/node";
import { bin, run, temporaryFile } from "./helpers.js";

const uri = "file:///demo.mlir";
const textDocument = { uri };
const at = (line: number, character: number) => ({ textDocument, position: { line, character } });
const range = (line: number, from: number, to: number) => ({
  start: at(line, from).position,
  end: at(line, to).position,
});

/** Starts the server as an editor does, and opens `text`. */
async function edit(text: string, ...args: string[]) {
  const server = spawn(process.execPath, [bin, "lsp", ...args], { stdio: ["pipe", "pipe", "ignore"] });
  const client = lsp.createProtocolConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    client.dispose();
    server.kill();
  });
  const published = () =>
    new Promise<lsp.PublishDiagnosticsParams>((resolve) =>
      client.onNotification(lsp.PublishDiagnosticsNotification.type, resolve),
    );
  client.listen();
  const { capabilities } = await client.sendRequest(lsp.InitializeRequest.type, {
    processId: null,
    rootUri: null,
    capabilities: {},
  });
  await client.sendNotification(lsp.InitializedNotification.type, {});
  const first = published();
  await client.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: "mlir", version: 1, text },
  });
  return { server, client, capabilities, published, diagnostics: (await first).diagnostics };
}

const PROGRAM = ["func.func @f(%a: i1) {", '  cf.assert %a, "é😀"  cf.assert %a, "x"', "  return", "}"].join("\r\n");

describe("the language server", () => {
  it("publishes diagnostics after each edit, and clears them on closing", async () => {
    const { client, published, diagnostics } = await edit(PROGRAM, "--stdio");
    expect(diagnostics).toEqual([]);
    let next = published();
    const contentChanges = [{ range: range(1, 33, 35), text: "%b" }];
    await client.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri, version: 2 },
      contentChanges,
    });
    expect(await next).toMatchObject({
      version: 2,
      diagnostics: [{ range: range(1, 33, 35), severity: 1, message: "'%b' is not defined" }],
    });
    next = published();
    await client.sendNotification(lsp.DidCloseTextDocumentNotification.type, { textDocument });
    expect((await next).diagnostics).toEqual([]);
    expect(await client.sendRequest(lsp.HoverRequest.type, at(0, 0))).toBeNull();
  });

  it("navigates, renames, completes and highlights", async () => {
    const { client, capabilities } = await edit(PROGRAM);
    const [definition, ...uses] = [range(0, 13, 15), range(1, 12, 14), range(1, 33, 35)];
    expect(await client.sendRequest(lsp.HoverRequest.type, at(1, 34))).toMatchObject({
      contents: { value: "```mlir\n%a : i1\n```\nArgument \\#0 of a region of 'func.func'" },
    });
    expect(await client.sendRequest(lsp.DefinitionRequest.type, at(1, 34))).toEqual({ uri, range: definition });
    expect(
      await client.sendRequest(lsp.ReferencesRequest.type, { ...at(0, 14), context: { includeDeclaration: false } }),
    ).toEqual(uses.map((range) => ({ uri, range })));
    expect(await client.sendRequest(lsp.DocumentHighlightRequest.type, at(0, 14))).toMatchObject([
      { kind: 3 },
      { kind: 2 },
      { kind: 2 },
    ]);
    expect(await client.sendRequest(lsp.RenameRequest.type, { ...at(0, 14), newName: "ok" })).toEqual({
      changes: { [uri]: [definition, ...uses].map((range) => ({ range, newText: "%ok" })) },
    });
    await expect(client.sendRequest(lsp.RenameRequest.type, { ...at(0, 14), newName: "o k" })).rejects.toThrow(
      "not a valid name",
    );
    expect(await client.sendRequest(lsp.CompletionRequest.type, at(1, 13))).toMatchObject([
      { label: "%a", detail: "i1", textEdit: { range: uses[0] } },
    ]);
    expect(await client.sendRequest(lsp.DocumentSymbolRequest.type, { textDocument })).toMatchObject([
      { name: "@f", kind: lsp.SymbolKind.Function, selectionRange: range(0, 10, 12) },
    ]);
    const type = (name: string) => capabilities.semanticTokensProvider?.legend.tokenTypes.indexOf(name);
    const tokens = await client.sendRequest(lsp.SemanticTokensRequest.type, { textDocument });
    expect(tokens?.data.slice(0, 10)).toEqual([0, 0, 9, type("function"), 0, 0, 10, 2, type("namespace"), 0]);
  });

  it("knows the dialect of a plugin, even one that logs", async () => {
    const plugin = temporaryFile(
      "mine.mjs",
      `import { i32 } from "@mlir-ts/builtin";
       import { defineDialect, defineOp } from "@mlir-ts/define";
       console.log("loading");
       const show = defineOp("mine.show", { operands: { value: i32 } }).with({ summary: "Shows <b>", format: "$value attr-dict" });
       export default defineDialect("mine", { ops: [show] });`,
    );
    const { client, diagnostics } = await edit(
      "%x = arith.constant 1 : i8\nmine.show %x\nother.op",
      `--load-dialect-plugin=${plugin}`,
    );
    expect(diagnostics).toMatchObject([
      {
        severity: 1,
        message: "'%x' is used as 'i32', but has type 'i8'",
        relatedInformation: [{ location: { range: range(0, 0, 2) } }],
      },
      { severity: 3, range: range(2, 0, 8) },
    ]);
    expect(await client.sendRequest(lsp.HoverRequest.type, at(1, 2))).toMatchObject({
      contents: { value: "```mlir\nmine.show $value attr-dict\n```\nShows \\<b\\>" },
    });
  });

  it("exits with 0 after a shutdown, and with 1 if the client vanishes or a plugin is missing", async () => {
    const { server, client } = await edit("");
    const exit = once(server, "exit");
    await client.sendRequest(lsp.ShutdownRequest.type);
    await client.sendNotification(lsp.ExitNotification.type);
    expect((await exit)[0]).toBe(0);
    expect(run(["lsp"]).status).toBe(1);
    expect(run(["lsp", "--load-dialect-plugin=nowhere.js"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("does not exist"),
    });
  });
});

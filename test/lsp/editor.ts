import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI } from '../support/project.js';

export const CAPABILITIES = {
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    rename: { prepareSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
    publishDiagnostics: { relatedInformation: true },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
  workspace: {
    workspaceEdit: { documentChanges: true, resourceOperations: ['rename'] },
    didChangeWatchedFiles: { dynamicRegistration: true },
  },
};

/** A small editor on a project's folder, talking to the built server over stdio. */
export async function editor(
  folder,
  { args = ['--stdio'], capabilities = CAPABILITIES, initializationOptions = undefined } = {},
) {
  const server = spawn('node', [CLI, 'lsp', ...args], { cwd: folder.root, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const connection = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  const uriOf = (name) => pathToFileURL(folder.path(name)).href;
  const nameOf = (uri) => relative(folder.root, fileURLToPath(uri));
  const buffers = new Map();
  const published = [];
  const messages = [];
  const registrations = [];
  const verdicts = [];
  connection.onNotification('tracelint/verdict', (verdict) => verdicts.push(verdict));
  connection.onNotification('textDocument/publishDiagnostics', (params) => published.push(params));
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest('client/registerCapability', (params) => void registrations.push(...params.registrations));
  connection.listen();
  const { capabilities: offered } = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: uriOf('.'),
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});

  const documentOf = (name) =>
    buffers.get(name) ?? TextDocument.create('', '', 0, folder.read(name).replace(/^\ufeff/, ''));
  /** The `‸` in a piece of the file's text marks the cursor. */
  const cursor = (name, marked) => {
    const index = documentOf(name).getText().indexOf(marked.replace('‸', ''));
    if (index < 0) throw new Error(`${name} does not hold ${marked}`);
    return documentOf(name).positionAt(index + marked.indexOf('‸'));
  };
  const change = (name, contentChanges) => {
    const document = TextDocument.update(buffers.get(name), contentChanges, buffers.get(name).version + 1);
    const textDocument = { uri: uriOf(name), version: document.version };
    return connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
  };
  const self = {
    connection,
    exited,
    offered,
    verdicts,
    published,
    messages,
    registrations,
    uriOf,
    text: (name) => documentOf(name).getText(),
    /** `.team/spec.md:7 G-002`: a range, with the text in it. */
    show: ({ uri, range }) => `${nameOf(uri)}:${range.start.line + 1} ${documentOf(nameOf(uri)).getText(range)}`,
    open(name, text = self.text(name)) {
      buffers.set(name, TextDocument.create(uriOf(name), 'markdown', 1, text));
      const textDocument = { uri: uriOf(name), languageId: 'markdown', version: 1, text };
      return connection.sendNotification('textDocument/didOpen', { textDocument });
    },
    close(name) {
      buffers.delete(name);
      return connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
    },
    /** Replaces the first match, in the buffer alone. */
    type: (name, from, text) =>
      change(name, [{ range: { start: cursor(name, `‸${from}`), end: cursor(name, `${from}‸`) }, text }]),
    save: (name) => connection.sendNotification('textDocument/didSave', { textDocument: { uri: uriOf(name) } }),
    /** The protocol's types: 1 created, 2 changed, 3 deleted. */
    watched: (name, type = 2) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(name), type }] }),
    askOf: (method, name) => connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) } }),
    ask(method, name, marked, more = {}) {
      const position = cursor(name, marked);
      const params = { textDocument: { uri: uriOf(name) }, position, range: { start: position, end: position } };
      return connection.sendRequest(`textDocument/${method}`, { ...params, ...more });
    },
    /** What the editor now shows, once the server has caught up: it answers a request only after that. */
    async diagnostics(codePrefix = '') {
      const position = { line: 0, character: 0 };
      await connection.sendRequest('textDocument/hover', { textDocument: { uri: 'untitled:1' }, position });
      return [...new Map(published.map(({ uri, diagnostics }) => [uri, diagnostics]))]
        .flatMap(([uri, diagnostics]) => diagnostics.map((diagnostic) => ({ uri, ...diagnostic })))
        .filter(({ code = '' }) => code.startsWith(codePrefix));
    },
    problems: async (codePrefix = '') =>
      (await self.diagnostics(codePrefix)).map((each) => `${each.code} ${self.show(each)}`).sort(),
    /** Edits open files in their buffers, and the others on the disk. */
    async apply({ changes = {}, documentChanges }) {
      const steps =
        documentChanges ?? Object.entries(changes).map(([uri, edits]) => ({ textDocument: { uri }, edits }));
      for (const { textDocument, edits, oldUri, newUri } of steps) {
        const name = nameOf(oldUri ?? textDocument.uri);
        const text = TextDocument.applyEdits(documentOf(name), edits ?? []);
        if (oldUri) {
          renameSync(fileURLToPath(oldUri), fileURLToPath(newUri));
          if (buffers.has(name)) await Promise.all([self.close(name), self.open(nameOf(newUri), text)]);
        } else if (buffers.has(name)) await change(name, [{ text }]);
        else folder.write({ [name]: text });
        await self.watched(name);
      }
    },
  };
  return self;
}

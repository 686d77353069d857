// Symbols, lenses and the report.
import { LSPErrorCodes, MessageType, Range, ResponseError } from 'vscode-languageserver';
import { complaintOf } from '../model/errors.js';
import { around, type Editor } from './editor.js';
import { lensesIn, targetsOf } from './lenses.js';
import { OWN_CLIENT, REPORT, SHOW_TARGETS, type Target } from './protocol.js';
import { findSymbols, flatOutlineOf, outlineOf } from './symbols.js';

/** A message cannot hold more. */
const MOST_CHOICES = 30;

/** Where the source cannot be searched, a lens still has the tasks. */
async function withProofs(editor: Editor, uri: string): ReturnType<typeof around> {
  const found = await around(editor, uri);
  const warn = (error: unknown): void => editor.connection.console.warn(complaintOf(error));
  for (const { graph, proofs } of found.analyses) await proofs.lendTo(graph).catch(warn);
  return found;
}

/** Lets the user choose, and goes there. An editor that cannot be sent to a place gets the list as a message. */
async function leadTo({ connection, client }: Editor, message: string, targets: readonly Target[]): Promise<void> {
  const titles = targets.slice(0, MOST_CHOICES).map(({ label, detail }) => `${label} (${detail})`);
  if (!client.window?.showDocument?.support)
    return connection.sendNotification('window/showMessage', { type: MessageType.Info, message: titles.join('\n') });
  const actions = titles.map((title) => ({ title }));
  const chosen = titles.length > 1 ? await connection.window.showInformationMessage(message, ...actions) : actions[0];
  const target = chosen && targets[titles.indexOf(chosen.title)];
  if (!target) return;
  const selection = Range.create(target.line, 0, target.line, 0);
  await connection.window.showDocument({ uri: target.uri, selection, takeFocus: true });
}

function offerLenses(editor: Editor): void {
  const { connection, client, uris } = editor;
  connection.onCodeLens(async ({ textDocument }) => {
    const { path, analyses } = await withProofs(editor, textDocument.uri);
    return analyses.flatMap((analysis) => lensesIn(analysis, path, uris));
  });
  connection.onExecuteCommand(async ({ command, arguments: [uri, kind, key] = [] }) => {
    const { analyses } = await withProofs(editor, uri);
    const analysis = analyses.find(({ graph }) => graph.find(kind, key));
    const item = analysis?.graph.find(kind, key);
    if (command !== SHOW_TARGETS || !analysis || !item) return null;
    const targets = targetsOf(analysis, item, uris);
    if (client.experimental?.[OWN_CLIENT]) return targets;
    if (targets.length > 0) await leadTo(editor, item.id, targets);
    return null;
  });
}

export function offerViews(editor: Editor): void {
  const { connection, client, folders, session, uris } = editor;
  offerLenses(editor);
  connection.onDocumentSymbol(async ({ textDocument }) => {
    const { path, analyses } = await around(editor, textDocument.uri);
    return client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
      ? analyses.flatMap(({ graph }) => outlineOf(graph, path))
      : analyses.flatMap(({ graph }) => flatOutlineOf(graph, path, uris));
  });
  connection.onWorkspaceSymbol(async ({ query }) => {
    await session.settled();
    const all = folders.paths.map(async (cwd) => ({ cwd, graphs: (await folders.kept(cwd))?.graphs ?? [] }));
    return findSymbols(await Promise.all(all), query, uris);
  });
  connection.onRequest(REPORT, ({ uri }: { uri: string }) =>
    folders.reportOf(uris.pathOf(uri) ?? folders.options.cwd).catch((error) => {
      throw new ResponseError(LSPErrorCodes.RequestFailed, complaintOf(error, folders.options.lang));
    }),
  );
}

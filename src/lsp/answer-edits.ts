// Completions, fixes and renames.
import { CompletionTriggerKind } from 'vscode-languageserver';
import { idInSpec } from './answer-ids.js';
import { codeActionsAt } from './code-actions.js';
import { completionsAt } from './completion.js';
import { around, type Editor } from './editor.js';
import { offsetOf } from './places.js';
import { prepareRename, renameEdit } from './rename.js';

export function offerEdits(editor: Editor): void {
  const { connection, client, documents, session, uris } = editor;
  connection.onCompletion(async ({ textDocument, position, context }) => {
    const { path, analyses } = await around(editor, textDocument.uri);
    const asked = context?.triggerKind !== CompletionTriggerKind.TriggerCharacter;
    const lists = analyses.map(({ graph, project }) =>
      completionsAt(graph, path, offsetOf(graph, path, position), asked, project.settings.lang),
    );
    return lists.find(({ items }) => items.length > 0) ?? null;
  });
  connection.onCodeAction(async ({ textDocument, range, context: { only } }) => {
    const { path, analyses } = await around(editor, textDocument.uri);
    const knowsPreferred = client.textDocument?.codeAction?.isPreferredSupport;
    return analyses
      .flatMap((analysis) => codeActionsAt(analysis, path, range, uris))
      .filter(({ kind }) => only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true)
      .map((action) => (knowsPreferred ? action : { ...action, isPreferred: undefined }));
  });
  connection.onPrepareRename(async (at) => {
    const id = await idInSpec(editor, at);
    return id && prepareRename(...id);
  });
  connection.onRenameRequest(async (at) => {
    // Not every editor says when a closed file changes, and an edit must fit the file as it is.
    session.touch(uris.pathOf(at.textDocument.uri) ?? '', 'typed');
    const id = await idInSpec(editor, at);
    const versionOf = (uri: string): number | undefined => documents.get(uri)?.version;
    return id && renameEdit(...id, at.newName, { uris, versionOf, abilities: client.workspace?.workspaceEdit ?? {} });
  });
}

import {
  type ClientCapabilities,
  CodeActionKind,
  MarkupKind,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { FIX_ALL } from './code-actions.js';
import { SHOW_TARGETS } from './protocol.js';

/** What the server offers to an editor that can do this much. */
export function offerTo({ textDocument }: ClientCapabilities): ServerCapabilities {
  const takesActions = textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    definitionProvider: true,
    referencesProvider: true,
    hoverProvider: true,
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
    codeLensProvider: {},
    executeCommandProvider: { commands: [SHOW_TARGETS] },
    completionProvider: { triggerCharacters: ['-'] },
    renameProvider: textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    codeActionProvider: takesActions && { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  };
}

/** The editor lists the formats in the order that it likes them. */
export function hoverFormatOf({ textDocument }: ClientCapabilities): MarkupKind {
  return textDocument?.hover?.contentFormat?.find(MarkupKind.is) ?? MarkupKind.PlainText;
}

import type { ClientCapabilities, Connection, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis } from './analysis.js';
import type { Folders } from './folders.js';
import type { Uris } from './places.js';
import type { Session } from './session.js';

/** What every answer to an editor draws on. */
export interface Editor {
  connection: Connection;
  client: ClientCapabilities;
  documents: TextDocuments<TextDocument>;
  uris: Uris;
  folders: Folders;
  session: Session;
}

/** The workspaces that hold a document, once every change so far is checked. */
export async function around({ uris, session }: Editor, uri: string): Promise<{ path: string; analyses: Analysis[] }> {
  const path = uris.pathOf(uri) ?? '';
  return { path, analyses: await session.analysesOf(path) };
}

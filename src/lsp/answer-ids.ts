// Answers about the ID under the cursor, in a spec or in code.
import { Range, type TextDocumentPositionParams } from 'vscode-languageserver';
import type { Language } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import { hasKnownComments } from '../source/syntax/comments.js';
import { hoverFormatOf } from './abilities.js';
import type { Analysis } from './analysis.js';
import { type Meant, type Subject, subjectAt } from './cursor.js';
import { around, type Editor } from './editor.js';
import { hoverText } from './hover.js';
import { definitionsOf, referencesTo } from './navigation.js';
import { offsetOf, rangeOf } from './places.js';

interface Pointed {
  meant: Meant[];
  range: Range;
  lang: Language;
}

export async function idInSpec(
  editor: Editor,
  { textDocument, position }: TextDocumentPositionParams,
): Promise<[Analysis, Subject] | null> {
  const { path, analyses } = await around(editor, textDocument.uri);
  for (const analysis of analyses) {
    const subject = subjectAt(analysis.graph, path, offsetOf(analysis.graph, path, position));
    if (subject) return [analysis, subject];
  }
  return null;
}

async function idInCode(
  { documents, folders, uris }: Editor,
  { textDocument: { uri }, position: { line, character } }: TextDocumentPositionParams,
): Promise<Pointed | null> {
  const [path, text] = [uris.pathOf(uri), documents.get(uri)?.getText()];
  if (!path || text === undefined || !hasKnownComments(path)) return null;
  const folder = folders.around(path);
  const loaded = folder === undefined ? undefined : await folders.kept(folder);
  const name = loaded && (await import('./code-names.js')).codeNameAt(loaded, path, text, line + 1, character);
  if (!name) return null;
  const { cwd, settings } = loaded.project;
  return {
    meant: [...name.items].map(([graph, item]) => ({ graph, item, from: relativePath(cwd, graph.workspace.root) })),
    range: Range.create(line, name.start, line, name.end),
    lang: settings.lang,
  };
}

async function pointedAt(editor: Editor, at: TextDocumentPositionParams): Promise<Pointed | null> {
  const inSpec = await idInSpec(editor, at);
  if (!inSpec) return idInCode(editor, at);
  const [{ graph, project }, { span, items }] = inSpec;
  return { meant: items.map((item) => ({ graph, item })), range: rangeOf(graph, span), lang: project.settings.lang };
}

export function answerAboutIds(editor: Editor): void {
  const { connection, client, uris } = editor;
  connection.onDefinition(async (at) => {
    const pointed = await pointedAt(editor, at);
    return pointed && definitionsOf(pointed.meant, uris);
  });
  connection.onReferences(async (at) => {
    const pointed = await pointedAt(editor, at);
    return pointed && referencesTo(pointed.meant, at.context.includeDeclaration, uris);
  });
  connection.onHover(async (at) => {
    const [pointed, kind] = [await pointedAt(editor, at), hoverFormatOf(client)];
    return pointed && { contents: { kind, value: hoverText(pointed.meant, pointed.lang, kind) }, range: pointed.range };
  });
}

import {
  LSPErrorCodes,
  type Range,
  RenameFile,
  ResponseError,
  type WorkspaceEdit,
  type WorkspaceEditClientCapabilities,
} from 'vscode-languageserver';
import { renameIn } from '../app/rename.js';
import { assertRenamable, refusal } from '../edit/renamable.js';
import { UsageError } from '../model/errors.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import type { Analysis } from './analysis.js';
import type { Subject } from './cursor.js';
import { rangeOf, type Uris } from './places.js';

export interface Client {
  uris: Uris;
  abilities: WorkspaceEditClientCapabilities;
  versionOf(uri: string): number | undefined;
}

/** A refusal becomes an error that the editor shows as it is. */
function shown<Result>(lang: Language, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UsageError ? new ResponseError(LSPErrorCodes.RequestFailed, error.messageIn(lang)) : error;
  }
}

function onlyItem({ items }: Subject): Item {
  if (items.length > 1)
    throw new UsageError({
      en: 'this stands for several items; put the cursor on one ID',
      zh: '这里代表多个条目；请把光标放在一个 ID 上',
    });
  return items[0] as Item;
}

export function prepareRename({ project, graph }: Analysis, subject: Subject): { range: Range; placeholder: string } {
  return shown(project.settings.lang, () => {
    const item = onlyItem(subject);
    assertRenamable(graph, item);
    return { range: rangeOf(graph, subject.span), placeholder: item.id };
  });
}

export function renameEdit(
  { project, graph }: Analysis,
  subject: Subject,
  newId: string,
  { uris, abilities, versionOf }: Client,
): WorkspaceEdit {
  return shown(project.settings.lang, () => {
    const { item, edits, moves } = renameIn(project, graph, onlyItem(subject), newId);
    const changes = uris.editsOf(graph, edits);
    if (moves.size > 0 && !abilities.resourceOperations?.includes('rename'))
      throw refusal(item, {
        en: 'a file must be renamed too, which this editor cannot do; run "tracelint rename"',
        zh: '还需要重命名文件，而此编辑器做不到；请运行 "tracelint rename"',
      });
    if (moves.size === 0 && !abilities.documentChanges) return { changes };
    const edited = Object.entries(changes).map(([uri, own]) => ({
      textDocument: { uri, version: versionOf(uri) ?? null },
      edits: own,
    }));
    const moved = [...moves].map(([from, to]) => RenameFile.create(uris.of(from), uris.of(to)));
    return { documentChanges: [...edited, ...moved] };
  });
}

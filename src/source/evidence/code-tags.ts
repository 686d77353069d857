import type { SourceText } from '../syntax/grammars.js';
import { languageOf } from '../syntax/languages.js';
import { codeLines } from './code-lines.js';
import { STILL_TO_DO, TAG_LABEL } from './comment-words.js';
import type { CodePlace } from './facts.js';
import type { ItemNames } from './item-names.js';
import { ItemLedger } from './ledger.js';
import type { Owners } from './owners.js';

const SETTINGS = /\.(?:ya?ml|toml|conf)$/;

/** The comments in source that name each item. In a file of settings, only a tag such as `Implements:` counts. */
export function findCodeTags(files: readonly SourceText[], names: ItemNames, owners: Owners): ItemLedger<CodePlace> {
  const ledger = new ItemLedger<CodePlace>(names, owners);
  for (const { path, text } of files) {
    if (names.keysIn(text).length === 0) continue;
    const lines = [...codeLines(path, text)].filter(({ comment }) => comment !== '');
    const file = { path, comments: lines.map(({ comment }) => comment).join('\n') };
    const needsLabel = !languageOf(path) && SETTINGS.test(path);
    for (const { line, comment } of lines) {
      if (STILL_TO_DO.test(comment) || (needsLabel && !TAG_LABEL.test(comment))) continue;
      const place = { file: path, line };
      for (const key of names.keysIn(comment)) ledger.add(key, { text: comment, file }, place);
    }
  }
  return ledger;
}

import { groupBy } from '../../model/collections.js';
import type { CustomDialectSpec } from '../../model/custom-dialect.js';
import type { Item, Link } from '../../model/item.js';
import { ItemReader } from '../shared/item-reader.js';
import type { Scheme } from '../shared/scheme.js';
import { fileItemOf } from './file-item.js';
import type { Member } from './members.js';
import { defineByRows, tieRows } from './rows.js';

const FINISHED =
  /^\P{L}*(?:done|completed?|closed|finished|cancell?ed|dropped|skipped|已?完成|完了)(?![a-z])|^\P{L}*✅/iu;
const OPEN = /^\P{L}*(?:to ?do|open|pending|doing|in[ _-]progress|blocked|not started|未|待|进行中|進行中)/iu;

/** By its box or its status. Undefined when the task says neither, or in words of the team's own. */
function isDone({ fields, block, span }: Item, text: string): boolean | undefined {
  const box = /\[([ xX])\]/.exec(text.slice(block.start, Math.min(span.start, block.start + 20)))?.[1];
  if (box) return box !== ' ';
  const status = fields.get('status')?.text.slice(0, 100) ?? '';
  return FINISHED.test(status) || (OPEN.test(status) ? false : undefined);
}

export function readItems(
  members: readonly Member[],
  spec: CustomDialectSpec,
  scheme: Scheme,
): { items: Item[]; links: Link[] } {
  const reader = new ItemReader(scheme, { duplicatesAcrossFiles: true });
  const wholeFiles = members.map((member) => fileItemOf(member, scheme));
  for (const whole of wholeFiles) if (whole) reader.addItem(whole.item);
  members.forEach(({ document, kinds, isMatrix }, index) => {
    const owner = wholeFiles[index]?.item;
    reader.addDocument(document, { defines: (kind) => kind !== owner?.kind && kinds.includes(kind), isMatrix, owner });
  });
  const itemsByFile = groupBy(reader.items, ({ span }) => span.file);
  for (const member of members) defineByRows(member, itemsByFile.get(member.document.path) ?? [], reader, scheme);

  const written = reader.finish();
  const linksByFile = groupBy(spec.matrixDeclares ? written : [], ({ span }) => span.file);
  const tied = members.flatMap(({ document }) => {
    const links = linksByFile.get(document.path);
    return links ? tieRows(document, links, reader) : [];
  });

  const texts = new Map(members.map(({ document }) => [document.path, document.visible]));
  const tasks = new Set(spec.kinds.filter(({ role }) => role === 'task').map(({ name }) => name));
  for (const item of reader.items) if (tasks.has(item.kind)) item.done = isDone(item, texts.get(item.span.file) ?? '');
  const links = [...written, ...tied, ...wholeFiles.flatMap((whole) => whole?.links ?? [])];
  // Where numbers run in blocks, a range means those of its IDs that exist.
  const gapless = new Set(spec.kinds.filter((kind) => kind.gapless).map(({ name }) => name));
  for (const link of links) if (link.written === 'implied' && !gapless.has(link.kind)) link.strength = 'tentative';
  return {
    items: reader.items.sort((a, b) => scheme.rankOf(a.kind) - scheme.rankOf(b.kind)),
    links,
  };
}

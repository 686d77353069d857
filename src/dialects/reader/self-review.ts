import { BOX_MARK, isTicked, STATE_SIGN } from '../../lexicon/states.js';
import type { Document } from '../../model/document.js';
import type { Item } from '../../model/item.js';
import { remembered } from '../../model/remembered.js';
import { type Span, spanIn, trimRange } from '../../model/span.js';
import type { ReviewBox } from '../../roles/decision.js';
import type { IdReader } from './index.js';

const BULLET = String.raw`^[ \t>]{0,40}(?:[-*+]|\d{1,9}[.)]) {1,4}`;
const BOX = new RegExp(String.raw`(?:${BULLET}|\| {0,40})(\[(${BOX_MARK}|)\](?!\()[^\n|]*)`, 'gmu');
/** Under a label of its own, a checklist may be marked with signs, on one line too. Anywhere else they weigh options. */
const SIGN = new RegExp(String.raw`((${STATE_SIGN})(?:(?!${STATE_SIGN})[^\n])*)`, 'gu');
const LABEL_WORD = '(?:自审|自检|自查|self[- ]?(?:review|check))';
const LABEL = new RegExp(
  String.raw`^(?![^\n]{0,40}\[.?\])[^\n]{0,20}${LABEL_WORD}[^\n]{0,40}?(?=${STATE_SIGN}|$)`,
  'imu',
);

/** A label's part ends at a heading, or at the next label of its own form. */
function endOfPart(label: string): RegExp {
  if (label.startsWith('#')) return /^#{1,6} /m;
  return /^[-*+] /.test(label) ? /^(?:#{1,6} |(?:[-*+] )?\*\*)/m : /^(?:#{1,6} |\*\*)/m;
}

/** Under a self-review label, only its own boxes count: a decision may also list options or follow-ups as boxes. */
const boxesIn = remembered(
  ({ path, visible }: Document, block: Span): ReviewBox[] => {
    const boxesBetween = (start: number, end: number, box: RegExp = BOX): ReviewBox[] =>
      [...visible.slice(start, end).matchAll(box)].map(({ 0: whole, 1: line = '', 2: mark = '', index }) => {
        const lineEnd = start + index + whole.length;
        return { ...spanIn(path, trimRange(visible, lineEnd - line.length, lineEnd)), ticked: isTicked(mark) };
      });
    const body = block.start + Math.max(0, visible.slice(block.start, block.end).indexOf('\n'));
    const label = LABEL.exec(visible.slice(body, block.end));
    const start = label ? body + label.index + label[0].length : block.end;
    const next = visible.slice(start, block.end).search(endOfPart(label?.[0] ?? ''));
    const end = next < 0 ? block.end : start + next;
    const boxes = boxesBetween(start, end);
    const isOwnLabel = /^(?:#|(?:[-*+] )?\*\*)|: ?$/.test(label?.[0] ?? '');
    const labelled = boxes.length > 0 || !isOwnLabel ? boxes : boxesBetween(start, end, SIGN);
    return labelled.length > 0 ? labelled : boxesBetween(block.start, block.end);
  },
  ({ start, end }) => `${start} ${end}`,
);

export function readSelfReviews(reader: IdReader): Map<Item, ReviewBox[]> {
  const documents = new Map(reader.documents.map(({ page }) => [page.document.path, page.document]));
  const boxesOf = ({ block, restatements = [] }: Item): ReviewBox[] =>
    [block, ...restatements].flatMap((span) => {
      const document = span.file === block.file && documents.get(span.file);
      return document ? boxesIn(document, span) : [];
    });
  return new Map(reader.withRole('decision').map((item) => [item, boxesOf(item)]));
}

// What a format that keeps its status in several places needs to state each of them.
import { STATUS_FIELD } from '../../lexicon/fields.js';
import { stageStateOf } from '../../lexicon/states.js';
import { labelsOf } from '../../lexicon/words.js';
import { fieldAt, labelOf, normalizeLabel } from '../../markdown/fields.js';
import { linesOf } from '../../markdown/rows.js';
import { visibleAt } from '../../markdown/walk.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import type { Localized } from '../../model/language.js';
import { baseName } from '../../model/paths.js';
import type { Range, Span } from '../../model/span.js';
import type { StatusRecord } from '../../roles/status.js';
import { entriesIn, entryNamed, type YamlEntry } from '../../yaml/entries.js';

export const STATUS_LABELS: readonly string[] = labelsOf(...Object.values(STATUS_FIELD));
/** Further down, a status is that of a review or of a step. */
const HEADER_LENGTH = 1200;
const FIRST_WORDS = /\p{L}[\p{L}_-]*(?: \p{L}+){0,2}|\S+/u;

export function frontMatterOf({ text, frontMatter }: Document): YamlEntry[] {
  return frontMatter ? entriesIn(text, frontMatter) : [];
}

/** From front matter, or a labelled line, a section or a table of fields near the top. */
export function statusOf(document: Document): Field | undefined {
  const entry = entryNamed(frontMatterOf(document), 'status');
  if (entry) return fieldAt(document, entry.value);
  const start = document.frontMatter?.end ?? 0;
  const end = Math.min(document.visible.length, start + HEADER_LENGTH);
  const lines = linesOf(document.visible, { start, end }).flatMap((line) => {
    const marker = /^(?:[-*>] +|#+ +)?/.exec(visibleAt(document, line))?.[0].length ?? 0;
    return line.start + marker < line.end ? { start: line.start + marker, end: line.end } : [];
  });
  for (const [index, line] of lines.entries()) {
    const { name = normalizeLabel(visibleAt(document, line)), value } = labelOf(document, line) ?? {};
    const written = value && value.start < value.end ? value : lines[index + 1];
    if (written && STATUS_LABELS.includes(name)) return fieldAt(document, written);
  }
  const rows = document.blocks.flatMap((block) => (block.type === 'table' && block.start < end ? block.rows : []));
  const value = rows.find(
    ({ cells }) => cells.length === 2 && STATUS_LABELS.includes(normalizeLabel(visibleAt(document, cells[0] as Range))),
  )?.cells[1];
  return value && fieldAt(document, value);
}

export function record(span: Span, isDone: boolean, en: string, zh: string): StatusRecord {
  return { span: { file: span.file, start: span.start, end: span.end }, isDone, says: { en, zh } };
}

export const tickOf = ({ span }: Item): StatusRecord => record(span, true, 'it is ticked', '它已勾选');

export const openStepAt = (span: Span): StatusRecord =>
  record(span, false, 'a step inside it is open', '其中仍有未勾选的步骤');

/** Nothing for a status that is neither done nor open. `speaker` is by default the file's name. */
export function statusRecord(status: Field | undefined, speaker?: Localized, about?: string): StatusRecord[] {
  const state = stageStateOf(status?.text);
  if (!status || !state || state === 'dropped') return [];
  const { en, zh } = speaker ?? { en: baseName(status.file), zh: `${baseName(status.file)} ` };
  const word = FIRST_WORDS.exec(status.text.replace(/^\P{L}+(?=\p{L})/u, ''))?.[0];
  return [
    record(
      status,
      state === 'done',
      `${en} says "${word}"${about ? ` for ${about}` : ''}`,
      `${zh}写的是${about ? ` ${about} ` : ''}「${word}」`,
    ),
  ];
}

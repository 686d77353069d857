import { fieldAt, normalizeLabel } from '../../markdown/fields.js';
import { blocksIn, visibleAt } from '../../markdown/walk.js';
import type { Document, Heading } from '../../model/document.js';
import type { Handoff, HandoffTemplate } from '../../model/handoff.js';
import type { Link } from '../../model/item.js';
import { contains, type Range, spanIn } from '../../model/span.js';
import { anchorOf } from '../reader/anchor.js';
import { type IdScanner, linkOf } from '../reader/id-scanner.js';
import { specNamed } from './labels.js';
import { PartReader } from './parts.js';

export interface HandoffSetting {
  templates: readonly HandoffTemplate[];
  scanner?: IdScanner;
  /** The kind of a subject that must exist. */
  taskKind?: string;
  pathExists: Handoff['pathExists'];
}

interface HandoffHeading {
  heading: Heading;
  template: HandoffTemplate;
  subject: Range;
  /** A dash or colon follows the title. */
  hasSubject: boolean;
}

const DECORATION = /^[^\p{L}\p{N}]*(\d{1,2}[.、)] ?)?/u;
const AFTER_TITLE = /^[^\p{L}\p{N}(:—–-]*(?:\([^()]*\)[\s*_]*)?(?:([:—–-]+)\s*|$)/u;

function openingOf(
  document: Document,
  heading: Heading,
  { templates, scanner }: HandoffSetting,
): HandoffHeading | undefined {
  const { start, end } = heading.content;
  const written = document.visible.slice(start, Math.min(end, start + 300));
  const [{ length: decoration } = '', number] = DECORATION.exec(written) ?? [];
  for (const template of templates) {
    const title = template.heading.exec(written.slice(decoration))?.[0];
    if (title === undefined) continue;
    const at = decoration + title.length;
    const after = AFTER_TITLE.exec(written.slice(at));
    const bareSubject =
      written[at] === ' ' &&
      (scanner?.idAt(written, at + 1, true) || template.subject?.pattern.test(written.slice(at)));
    // A numbered title with no subject is a chapter about such handoffs.
    if (!(number ? after?.[1] : after) && !bareSubject) continue;
    const subject = { start: start + at + (after?.[0].length ?? 1), end };
    return { heading, template, subject, hasSubject: subject.start < end };
  }
  return undefined;
}

function isField({ parts }: HandoffTemplate, line: string): boolean {
  return specNamed(parts, normalizeLabel(line.split(':')[0] ?? ''), false) !== undefined;
}

/** To the end of the heading's section, and on through sections of the template that stand at the heading's own level. */
function endOf(document: Document, { heading, template }: HandoffHeading, limit: number): number {
  const headings = blocksIn(document, { start: heading.end, end: limit }).filter((block) => block.type === 'heading');
  const nameOf = ({ content }: Heading): string => visibleAt(document, content).split(':')[0] ?? '';
  const isPart = (each: Heading): boolean =>
    template.parts.some(({ entries }) => entries?.heading.test(nameOf(each))) ||
    specNamed(template.parts, normalizeLabel(nameOf(each)), true) !== undefined;
  // Where its sections stand at that level, right after its fields, one with a label of the writer's own does not end it.
  const [first] = headings;
  const opening = visibleAt(document, { start: heading.end, end: first?.start ?? heading.end }).match(/\p{L}.*/gu);
  const isFlat = first?.depth === heading.depth && (opening?.every((line) => isField(template, line)) ?? isPart(first));
  const ends = (each: Heading): boolean =>
    (isFlat ? each.depth < heading.depth : each.depth <= heading.depth) && !isPart(each);
  return headings.find(ends)?.start ?? limit;
}

function readHandoff(
  document: Document,
  reader: PartReader,
  opening: Omit<HandoffHeading, 'heading'>,
  body: Range,
  setting: HandoffSetting,
): Omit<Handoff, 'heading' | 'block'> & { subjectLink?: Link } {
  const { template } = opening;
  const blocks = blocksIn(document, body);
  const form = reader.form(blocks, body.end, template.parts, false);
  const parts = new Map(form.parts);
  const subject = (template.subjectPart && parts.get(template.subjectPart)?.body) || opening.subject;
  for (const { key, entries } of template.parts) {
    const part = entries?.anywhere && reader.entriesAnywhere(body, entries, parts.get(key)?.body ?? subject);
    if (part) parts.set(key, part);
  }
  const task = setting.scanner?.scan(document, subject, true).find(({ id }) => id.kind === setting.taskKind);
  const isProse = (line: string): boolean => /\p{L}/u.test(line) && !isField(template, line);
  const hasProse = blocks.some(
    (block) => block.type !== 'heading' && visibleAt(document, block).split('\n').some(isProse),
  );
  return {
    ...form,
    template,
    parts,
    subject: visibleAt(document, subject).trim(),
    task: task && { kind: task.id.kind, id: task.id.id, key: task.id.key },
    subjectLink: task && linkOf(document.path, task, 'declared'),
    hasProse,
    pathExists: setting.pathExists,
  };
}

/**
 * The handoffs of a document, and a link for each subject that is a task.
 * Unless `expected`, a bare title with none of its fields is an ordinary section about handoffs.
 */
export function findHandoffs(
  document: Document,
  setting: HandoffSetting,
  expected: boolean,
): { handoffs: Handoff[]; links: Link[] } {
  const openings = document.headings.flatMap((heading) => openingOf(document, heading, setting) ?? []);
  const handoffs: Handoff[] = [];
  const links: Link[] = [];
  if (openings.length === 0) return { handoffs, links };
  const reader = new PartReader(document, setting.scanner);
  openings.forEach((opening, index) => {
    const { heading } = opening;
    const next = openings[index + 1]?.heading;
    const body = { start: heading.end, end: endOf(document, opening, next?.start ?? document.text.length) };
    const { subjectLink, ...read } = readHandoff(document, reader, opening, body, setting);
    const isTitleAbove = next !== undefined && contains({ start: heading.start, end: heading.sectionEnd }, next);
    if (read.parts.size === 0 && (isTitleAbove || !(expected || opening.hasSubject))) return;
    const block = spanIn(document.path, { start: heading.start, end: body.end });
    handoffs.push({ ...read, heading: fieldAt(document, heading.content), block });
    if (subjectLink) links.push(subjectLink);
  });
  return { handoffs, links };
}

/** A whole document, taken as a handoff that was expected in it and whose heading is absent. */
export function headlessHandoff(document: Document, template: HandoffTemplate, setting: HandoffSetting): Handoff {
  const body = { start: 0, end: document.text.length };
  const opening = { template, subject: { start: 0, end: 0 }, hasSubject: false };
  const { subjectLink: _, ...read } = readHandoff(
    document,
    new PartReader(document, setting.scanner),
    opening,
    body,
    setting,
  );
  return {
    ...read,
    heading: fieldAt(document, anchorOf(document)),
    block: spanIn(document.path, body),
    headless: !template.headingOptional || read.parts.size === 0,
  };
}

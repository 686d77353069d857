// A fence left open is often closed by a later block's fence, so the end of the file is not the only sign of one.
import { BOX } from '../lexicon/states.js';
import { cached, countWhile } from '../model/collections.js';
import type { Verbatim } from '../model/document.js';
import type { MarkupFault, SourceFile } from '../model/source.js';
import type { Range } from '../model/span.js';

const MARKDOWN = /^(?:md|mdx|mdc|markdown|gfm)\b/i;
const PLAIN = /^(?:$|te?xt\b|plain|diff\b|console\b)/i;
const HEADING = /\n[ \t>]*\n[ \t>]*#{2,6} +\S/;
const TASK_BOX = new RegExp(String.raw`^[ \t>]*(?:[-*+]|\d+[.)]) +${BOX}`, 'mu');
const TABLE = /^[ \t>]*\|[ :]*-{3}/m;
const DEFINITION = /^[ \t>]*[-*+] +\**[A-Z]{1,8}-\d/m;
const CODE_LINE = /^[ \t>]*(?![-*+] |\d+[.)] |#{2,6} |\*\*|---|[|<`~])[^\s>]/;
/** Code may hold Markdown in a here-document, a long string, a block comment or a block scalar. */
const OPENS_LONG_TEXT = /<<|`|"""|'''|\/\*|(?:[|>][-+]?|["'])[ \t]*$|[=( ]["'][^"'\n]*$/m;

interface Fence extends Range {
  marks: string;
  info: string;
  /** Its lines, up to one that was meant to open another fence. */
  body: Range;
  isClosed: boolean;
  holdsOpener: boolean;
}

function readFence(layout: string, { start, end }: Verbatim): Fence {
  const text = layout.slice(start, end);
  const [firstLine = '', marks = '', info = ''] = /^(`+|~+)(.*)/.exec(text) ?? [];
  const lastLineStart = text.lastIndexOf('\n');
  const lastLine = text.slice(lastLineStart + 1).replace(/^[ \t>]+/, '');
  const isClosed = lastLineStart >= 0 && lastLine.startsWith(marks) && /^[`~]+$/.test(lastLine.trimEnd());
  const opener = findOpener(text, marks, layout.slice(layout.lastIndexOf('\n', start) + 1, start));
  const bodyEnd = opener ?? (isClosed ? lastLineStart : text.length);
  const body = { start: start + Math.min(firstLine.length + 1, bodyEnd), end: start + bodyEnd };
  return { start, end, marks, info: info.trim(), body, isClosed, holdsOpener: opener !== undefined };
}

/** A line that names a language after as many marks, and stands where its own closing line closes the outer fence. */
function findOpener(text: string, marks: string, margin: string): number | undefined {
  if (!text.slice(marks.length, -marks.length).includes(marks)) return undefined;
  for (const { 1: indent = '', 2: run = '', index } of text.matchAll(/\n([ \t>]*)(`{3,}|~{3,}) ?\w[^`\n]*(?=\n)/g))
    if (run.startsWith(marks) && indent.length < margin.length + 4 && indent.includes('>') === margin.includes('>'))
      return index;
  return undefined;
}

function holdsDocumentText(layout: string, { info, body }: Fence): boolean {
  const text = layout.slice(body.start - 1, body.end);
  return !MARKDOWN.test(info) && [HEADING, TASK_BOX, TABLE, DEFINITION].some((pattern) => pattern.test(text));
}

const opensWithFrontMatter = (layout: string, { body }: Fence): boolean => layout.startsWith('---\n', body.start);

/** No programming language has a heading with task boxes under it. */
function holdsTasksAsCode(layout: string, { info, body }: Fence): boolean {
  if (MARKDOWN.test(info) || PLAIN.test(info)) return false;
  const text = layout.slice(body.start - 1, body.end);
  const heading = text.search(HEADING);
  return heading >= 0 && TASK_BOX.test(text.slice(heading)) && !OPENS_LONG_TEXT.test(text.slice(0, heading));
}

/** It starts as code, goes on as the document, and its last line has code right after it, as an opening line has. */
function endsAtOpener(layout: string, fence: Fence): boolean {
  const isCodeAt = (offset: number): boolean => CODE_LINE.test(layout.slice(offset, offset + 80));
  return (
    isCodeAt(layout.indexOf('\n', fence.end) + 1 || layout.length) &&
    isCodeAt(fence.body.start) &&
    holdsDocumentText(layout, fence) &&
    !OPENS_LONG_TEXT.test(layout.slice(fence.body.start, fence.body.end).split(/\n\s*\n/, 1)[0] ?? '')
  );
}

/**
 * One fault for each slip. After a missing line, every block without a language is read inside out, so an open fence
 * that names none is traced back to the first of that run that swallowed the document's own text.
 */
export function findOpenFences(layout: string, blocks: readonly Verbatim[]): MarkupFault[] {
  const fences = blocks.map((block) => readFence(layout, block));
  const faults: MarkupFault[] = [];
  // Two missing lines leave every fence with a partner.
  const arePaired = fences.every(({ isClosed, holdsOpener }) => isClosed && !holdsOpener);
  let run: Fence[] = [];
  let lastWasQuotation = false;
  for (const fence of fences) {
    if (fence.info !== '' || fence.marks !== run[0]?.marks) run = [];
    run.push(fence);
    if (
      fence.isClosed &&
      !fence.holdsOpener &&
      !holdsTasksAsCode(layout, fence) &&
      !(arePaired && endsAtOpener(layout, fence))
    )
      continue;
    // Quoted Markdown with fences of its own only ends early. What hides text is its last line, which opens this one.
    const endsQuotation = lastWasQuotation && fence.info === '';
    if (endsQuotation) faults.pop();
    lastWasQuotation = MARKDOWN.test(fence.info) || (fence.holdsOpener && opensWithFrontMatter(layout, fence));
    const { start, marks, body } = run.find((earlier) => holdsDocumentText(layout, earlier)) ?? fence;
    const hidden = { start: body.start, end: fence.body.end };
    const isNested = endsQuotation || (lastWasQuotation && fence.holdsOpener);
    faults.push({ fault: 'openFence', start, end: start + marks.length, hidden, isNested });
    run = [];
  }
  return faults;
}

const SAMPLE_REACH = 4000;
const OPEN_FENCE_STARTS = new WeakMap<SourceFile, number[]>();

/** A sample with a code block inside ends early. The rest of it then shows as text, up to a fence that seems to open. */
export function mayBeInSample(file: SourceFile, offset: number): boolean {
  const starts = cached(OPEN_FENCE_STARTS, file, () =>
    file.markupFaults.flatMap(({ fault, start }) => (fault === 'openFence' ? start : [])).sort((a, b) => a - b),
  );
  return (starts[countWhile(starts, (start) => start < offset)] ?? Infinity) < offset + SAMPLE_REACH;
}

import type { Block, Document, Heading } from '../model/document.js';
import type { ReadProblem } from '../model/file-tree.js';
import { Lines } from '../model/lines.js';
import type { MarkupFault, SourceFile } from '../model/source.js';
import type { Range } from '../model/span.js';
import { blocksOf } from './blocks.js';
import { findComments, findDirectives } from './comments.js';
import { foldLayout, foldWidth, overwrite } from './fold.js';
import { findHtmlTables, placeHtmlTables, withStandIns } from './html-tables.js';
import { splitJoinedTasks } from './joined-tasks.js';
import { LimitError } from './limit-error.js';
import { findMarkupFaults } from './markup-faults.js';
import { Memo } from './memo.js';
import { mendTables } from './mend-tables.js';
import { outlineOf } from './outline.js';
import { findSecrets } from './secrets.js';
import { allBlocks } from './walk.js';

/** A file of any kind, with its secrets hidden. */
export function sourceFileOf(path: string, content: string | ReadProblem): SourceFile {
  const raw = typeof content === 'string' ? content : '';
  const secrets = findSecrets(raw);
  const text = overwrite(raw, secrets, '•');
  const problem = typeof content === 'string' ? undefined : content;
  return { path, text, lines: new Lines(text), problem, secrets, markupFaults: [], directives: [] };
}

/** A rule at the top of a file opens front matter only when a `key:` line or the closing rule follows. */
function findFrontMatter(layout: string): { inner: Range; outer: Range } | undefined {
  const opening = /^[ \n]*---[ \t]*\n/.exec(layout)?.[0];
  if (!opening) return undefined;
  const closing = /^---[ \t]*$/gm;
  closing.lastIndex = opening.length;
  const close = closing.exec(layout);
  const inner = layout.slice(opening.length, close?.index);
  if (!close || (inner.trim() && !/^[ \t]*["']?[\w-]+["']? ?[:：]/m.test(inner))) return undefined;
  return { inner: { start: opening.length, end: close.index }, outer: { start: 0, end: closing.lastIndex } };
}

function closeSections(blocks: readonly Block[], length: number): Heading[] {
  const headings = blocks.filter((block) => block.type === 'heading');
  const open: Heading[] = [];
  for (const heading of headings) {
    while ((open.at(-1)?.depth ?? 0) >= heading.depth) (open.pop() as Heading).sectionEnd = heading.start;
    heading.sectionEnd = length;
    open.push(heading);
  }
  return headings;
}

const byStart = (a: Range, b: Range): number => a.start - b.start;

/** Parses documents. A long-lived one, as in an editor, parses a file again only when its text has changed. */
export class Parser {
  private readonly memo = new Memo();
  private readonly latest = new Map<string, { content: string | ReadProblem; document: Document }>();

  parse(path: string, content: string | ReadProblem): Document {
    const known = this.latest.get(path);
    if (known?.content === content) return known.document;
    const source = sourceFileOf(path, content);
    let document: Document;
    try {
      document = this.parseSource(source);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const problem: ReadProblem = { cause: 'limit', limit: error.limit, offset: error.offset };
      document = { ...source, problem, visible: '', blocks: [], headings: [], comments: [] };
    }
    this.latest.set(path, { content, document });
    return document;
  }

  private parseSource(source: SourceFile): Document {
    const { layout: whole, joined } = splitJoinedTasks(foldLayout(source.text));
    const frontMatter = findFrontMatter(whole);
    const layout = frontMatter ? overwrite(whole, [frontMatter.outer], ' ') : whole;
    const htmlTables = findHtmlTables(layout);
    const structure = withStandIns(layout, htmlTables);
    const faults: MarkupFault[] = [];
    const parsed = placeHtmlTables(layout, blocksOf(structure, outlineOf(structure, this.memo)), htmlTables);
    const comments = findComments(layout, allBlocks(parsed), faults);
    const blocks = mendTables(layout, parsed, faults);
    const everyBlock = allBlocks(blocks);
    const hidden = [...comments, ...everyBlock.filter((block) => block.type === 'fence')].sort(byStart);
    const visible = foldWidth(overwrite(layout, hidden, ' '));
    faults.push(...joined.filter(({ start }) => visible[start] !== ' ').slice(0, 1));
    return {
      ...source,
      visible,
      blocks,
      headings: closeSections(blocks, layout.length),
      frontMatter: frontMatter?.inner,
      comments,
      directives: findDirectives(layout, comments),
      markupFaults: [...faults, ...findMarkupFaults(layout, visible, everyBlock)].sort(byStart),
    };
  }
}

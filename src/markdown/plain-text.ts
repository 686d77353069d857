import { toString as textOf } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

// Titles are short. The cut also keeps remark from long runs of brackets or stars, where it is quadratic.
const TITLE_LENGTH = 300;
const SIMPLE_MARKUP = /\*\*([^*`\\]+)\*\*|`([^`*_[<&\\]+)`/g;
const MAY_HOLD_MARKUP = /[*`\\<&]|\]\(|\b_|_\b/;
const NEEDS_TIDYING = /[*`\\<&_~\]]|[^\S ]| {2}/;

const processor = unified().use(remarkParse);

/** A title as a reader sees it: one line, without inline markup. */
export function plainText(markdown: string): string {
  if (markdown.length <= TITLE_LENGTH && !NEEDS_TIDYING.test(markdown)) return markdown.trim();
  const line = markdown
    .slice(0, TITLE_LENGTH)
    .replace(/<br ?\/?>|\s+/gi, ' ')
    .replaceAll('~~', '')
    .trim();
  const simple = line.replace(SIMPLE_MARKUP, '$1$2');
  if (!MAY_HOLD_MARKUP.test(simple)) return simple;
  // As a heading, so that a leading `1.` or `-` stays text.
  return textOf(processor.parse(`# ${line.replace(/<!--.*?-->/g, '')}`)).trim();
}

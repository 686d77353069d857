// The links of a document that lead to a local file or heading.
import { overwrite } from '../../markdown/fold.js';
import { allBlocks } from '../../markdown/walk.js';
import type { Document } from '../../model/document.js';
import type { Range, Span } from '../../model/span.js';

export interface WrittenLink {
  /** Decoded. Empty for a link within the document. */
  path: string;
  pathSpan: Span;
  anchor: string;
  anchorSpan: Span;
}

const WITHIN_PARAGRAPH = String.raw`(?:[^\n]|\n(?![ \t]*(?:\n|[-*+] |[#|])))`;
const CODE = new RegExp(String.raw`(?<![\`\\])(\`{1,4})(?!\`)${WITHIN_PARAGRAPH}{1,1000}?(?<!\`)\1(?!\`)`, 'g');
const LABEL = String.raw`(?<!\\)\[(?:[^[\]]|\[[^[\]]{0,200}\]){0,400}(?<!\\)\]`;
const DESTINATION = String.raw`<([^<>\n]{1,400})>|((?:[^\s()]|\([^\s()]{0,80}\)){1,400})`;
const TITLE = String.raw`(?:\s{1,9}(?:"[^"]{0,400}"|'[^']{0,400}'))?`;
const FORMS = [
  String.raw`\]\((?<=${LABEL}\() {0,9}(?:${DESTINATION})${TITLE} {0,9}\)`,
  String.raw`^ {0,3}\[[^[\]^\n]{1,200}\]: {0,9}(?:${DESTINATION})${TITLE} {0,9}$`,
  String.raw`<(?:a|img)\s[^<>]{0,400}?(?<=\s)(?:href|src)=(?:"([^"\n]{1,400})"|'([^'\n]{1,400})')`,
];
const LINK = new RegExp(FORMS.join('|'), 'dgm');

const REMOTE = /^(?:[a-z][a-z\d+-]*:|\/\/|www\.|[\w.-]+\.(?:com|org|net|io|dev)(?:\/|$)|[^/]*@)/i;
const TEMPLATE_TEXT = /[{}<>*|…•]|^[$~%]|\[[^\]]*\](?!\/)|\.{3}|##|XXX|xxx|NNN|YYYY|(?:^|\/)(?:path|link)[/-]to\b/;
const SAMPLE_ANCHOR = /^#(?:anchor|heading|section|slug|id)(?:-name)?$/;
const PARTS = /^([^?#]*?)(?::\d+(?:[-:]\d+)?)?(?:\?[^#]*)?(?:#(.*))?$/s;

function decoded(written: string): string {
  const plain = written.replace(/\\(?=[_()[\]])/g, '').replaceAll('&amp;', '&');
  try {
    return decodeURIComponent(plain);
  } catch {
    return plain;
  }
}

/** Samples as their writers meant them. To a parser, the first code block inside one ends it. */
function samplesIn(text: string): Range[] {
  const samples: Range[] = [];
  const open: number[] = [];
  for (const { 1: language = '', index } of text.matchAll(/^ {0,12}```(?!`) ?(\w*)/gm)) {
    if (language) open.push(index);
    else if (open.length === 1) samples.push({ start: open.pop() as number, end: index });
    else open.pop();
  }
  return samples;
}

export function linksIn(document: Document): WrittenLink[] {
  const { text, visible, path: file } = document;
  const indented = allBlocks(document.blocks).filter(({ type }) => type === 'indented');
  const prose = overwrite(overwrite(visible, indented, ' '), samplesIn(text), ' ').replace(CODE, (code) =>
    ' '.repeat(code.length),
  );
  return [...prose.matchAll(LINK)].flatMap((match) => {
    const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
    const written = text.slice(start, end);
    // Full-width brackets make no link, and a bare word, as in `[name](url)` or `rows[0](x)`, is no path.
    const isLink = text.startsWith(match[0].slice(0, 2), match.index) && /^#|\/|\.[A-Za-z]\w*(?:$|[#?:])/.test(written);
    if (!isLink || REMOTE.test(written) || TEMPLATE_TEXT.test(written) || SAMPLE_ANCHOR.test(written)) return [];
    const [, path = '', anchor = ''] = PARTS.exec(written) ?? [];
    return {
      path: decoded(path),
      pathSpan: { file, start, end: start + path.length },
      anchor: decoded(anchor),
      anchorSpan: { file, start: end - anchor.length, end },
    };
  });
}

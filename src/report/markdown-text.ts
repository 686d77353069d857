import { printable } from './printable.js';

// A pipe or a square bracket alone, or a run of the other visible ASCII characters.
const ASCII_WORD = /[|[\]]|[!-Z\\^-{}~]+/g;
const PLAIN_WORD = /^[("']*[A-Za-z0-9.,/+-]*%?[)"',.;:?]*$/;
// Plain to the eye, and yet GitHub or GitLab makes a link of it.
const LINKED = /www\.|\bgh-\d|\b[0-9a-f]{7,}\b/i;

function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 0);
  const fence = '`'.repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

/**
 * Users' text for the middle of a Markdown line or a table cell. A backslash does not stop a mention, an issue
 * reference or an emoji, so each word that could be one, or could be markup, goes in a code span.
 */
export function markdownText(text: string): string {
  return printable(text).replace(ASCII_WORD, (word) => {
    if (['|', '[', ']'].includes(word)) return `\\${word}`;
    if (PLAIN_WORD.test(word) && !LINKED.test(word)) return word;
    return word.endsWith(',') ? `${codeSpan(word.slice(0, -1))},` : codeSpan(word);
  });
}

/** Users' text as one code span, outside a table. */
export function markdownCode(text: string): string {
  return codeSpan(printable(text));
}

/** Users' lines in a fence that nothing in them can close. */
export function markdownFence(text: string, language: string = ''): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length + 1), 3));
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/[^\t]+/g, printable));
  return [fence + language, ...lines, fence].join('\n');
}

/** The lines of a table whose cells are already Markdown. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

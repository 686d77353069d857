// Tells comments and strings from code by patterns alone, with no grammar. No route is read this way.
import { cached } from '../../model/collections.js';
import { baseName } from '../../model/paths.js';
import type { Range } from '../../model/span.js';
import { endingOf } from './languages.js';

// Each pattern also ends at the end of its line or file, so that one left open is passed over only once.
const line = (mark: string): string => String.raw`${mark}[^\r\n]*`;
const block = (open: string, close: string): string => `${open}[^]*?(?:${close}|$)`;
const quoted = (quote: string): string => String.raw`${quote}[^${quote}\\\r\n]*(?:\\[^][^${quote}\\\r\n]*)*${quote}?`;

/** After a letter, as in `image/*`, a star is text in markup. */
const SLASHES = [line('//'), block(String.raw`(?<![a-z])/\*`, String.raw`\*/`)];
/** After a space only, which leaves out `$#` and an address's `page#top`. */
const HASH = line(String.raw`(?<!\S)#`);
const MARKUP = block('<!--', '-->');
const TRIPLE_QUOTES = [block('"""', '"""'), block("'''", "'''")];
const DOCSTRING = String.raw`(?=[rRuU"'])(?<=(?:^|[\r\n])[ \t]{0,200})[rRuU]?(?:${TRIPLE_QUOTES.join('|')})`;
/** After a letter, a single quote is an apostrophe or a prime, unless the letter is a prefix as in `r'…'`. */
const QUOTES = [quoted('"'), `(?<![A-Za-z]{3}|[ac-eg-qstv-z])${quoted("'")}`];
const SUBSTITUTION = String.raw`\$\{(?:[^{}]|\{[^{}]{0,200}\}){0,200}\}`;
const TEMPLATE = String.raw`\x60(?:[^\x60\\$]+|\\[^]|${SUBSTITUTION}|\$)*\x60?`;
const SLASH_WHERE_A_VALUE_STARTS = String.raw`/(?<=(?:[(,=:[!&|?]|=>|return)\s{0,20}/)`;
const CHARACTER_CLASS = String.raw`\[(?:[^\\\]\r\n]|\\.){0,100}\]`;
const REGULAR_EXPRESSION = String.raw`${SLASH_WHERE_A_VALUE_STARTS}(?:[^\\/[\r\n]|\\.|${CHARACTER_CLASS}){1,300}/`;
const CHARACTER = String.raw`'(?:[^'\\\r\n]|\\.)'`;

/** Endings or whole file names, then comments, then the strings in which a comment's mark is only text. */
const SYNTAXES: readonly [names: string, comments: string[], strings: string[]][] = [
  ['js jsx mjs cjs ts tsx mts cts vue svelte astro', [...SLASHES, MARKUP], [...QUOTES, TEMPLATE, REGULAR_EXPRESSION]],
  ['go', SLASHES, [...QUOTES, block('`', '`')]],
  ['java kt kts cs scala groovy gradle swift dart', SLASHES, [...TRIPLE_QUOTES, ...QUOTES]],
  ['c h cc hh cpp hpp cxx m mm cu ino proto sol css scss less prisma glsl', SLASHES, QUOTES],
  ['rs zig v sv fs', SLASHES, [CHARACTER, quoted('"')]],
  ['py', [line('#'), DOCSTRING], [...TRIPLE_QUOTES, ...QUOTES]],
  ['ex exs', [HASH, block('@(?:module)?doc """', '"""')], [...TRIPLE_QUOTES, ...QUOTES]],
  ['php', [...SLASHES, line(String.raw`#(?!\[)`)], QUOTES],
  ['tf hcl nix', [...SLASHES, HASH], [quoted('"')]],
  ['rb rake pl pm r R jl nim cr gd sh bash zsh bats ps1 tcl cmake graphql robot feature', [HASH], QUOTES],
  ['yml yaml toml conf mk Dockerfile Makefile Fastfile Rakefile', [HASH], QUOTES],
  ['sql', [line('--'), block(String.raw`/\*`, String.raw`\*/`)], QUOTES],
  ['lua hs elm adb ads vhd vhdl', [block(String.raw`--\[\[`, ']]'), line('--'), block('{-', '-}')], [quoted('"')]],
  ['clj cljs cljc lisp el scm rkt asm', [line(';')], [quoted('"')]],
  ['erl hrl', [line('%')], [quoted('"')]],
  ['ml mli pas', [block(String.raw`\(\*`, String.raw`\*\)`), line('//')], [quoted('"')]],
  ['f90 f95', [line('!')], QUOTES],
  ['vb', [line("'")], [quoted('"')]],
  ['xaml cshtml razor erb', [MARKUP], []],
];

const SOURCES = new Map(
  SYNTAXES.flatMap(([names, comments, strings]) =>
    names.split(' ').map((name) => [name, [`(${comments.join('|')})`, ...strings].join('|')] as const),
  ),
);
const PATTERNS = new Map<string, RegExp>();

const sourceFor = (path: string): string | undefined => SOURCES.get(endingOf(baseName(path)));

export function hasKnownComments(path: string): boolean {
  return sourceFor(path) !== undefined;
}

/** A file's comments, docstrings among them, and its strings, in order. */
export function* commentsAndStrings(path: string, text: string): Iterable<Range & { isComment: boolean }> {
  const source = sourceFor(path);
  if (source === undefined) return;
  for (const { 0: whole, 1: comment, index } of text.matchAll(cached(PATTERNS, source, () => new RegExp(source, 'g'))))
    yield { start: index, end: index + whole.length, isComment: comment !== undefined };
}

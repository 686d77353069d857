// The Markdown of tools for which there is a ready description.
import type { WrittenDialect } from '../config/written-dialect.js';
import { escaped } from '../lexicon/words.js';
import { baseName, folderOf } from '../model/paths.js';
import { isMapping, parseYaml } from '../yaml/parse.js';
import { asGlob, globsFor, under } from './globs.js';

export const DOORSTOP_SETTINGS = '.doorstop.yml';

const FEWEST = 3;
const FENCED = /^[ \t>]{0,12}(`{3,}|~{3,})[^`\n]*\n.*?(?:^[ \t>]{0,12}\1|(?!.))/gms;
const SIGNS = {
  openfasttrace: /^`?[A-Za-z]{1,20}~[^\s~]{1,250}~\d+`?[ \t]*\r?$/gm,
  tracey: /^(?:> )?r\[[\w.+-]{1,250}\][ \t]*\r?$/gm,
} as const;

export type OtherTool = keyof typeof SIGNS;

/** The items that each tool would find in a text. */
export function signsIn(text: string): [OtherTool, string[]][] {
  return (Object.keys(SIGNS) as OtherTool[]).flatMap((tool): [OtherTool, string[]][] => {
    const signs = text.search(SIGNS[tool]) < 0 ? null : text.replace(FENCED, '').match(SIGNS[tool]);
    return signs ? [[tool, signs]] : [];
  });
}

/** `signs` are by file. A guide that shows an item or two is no part of the specification, and nor is a copy. */
export function entryForTool(
  like: OtherTool,
  signs: ReadonlyMap<string, string[]>,
  all: readonly string[],
): WrittenDialect | undefined {
  const seen = new Set<string>();
  const originals = [...signs]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.split('/').length - b.split('/').length)
    .filter(([, own]) => {
      const isCopy = own.length >= FEWEST && own.filter((sign) => seen.has(sign)).length * 2 > own.length;
      for (const sign of own) seen.add(sign);
      return !isCopy;
    });
  const folders = new Set(originals.filter(([, own]) => own.length >= FEWEST).map(([path]) => folderOf(path)));
  const isSpread = folders.size === 0 && originals.length >= FEWEST;
  const files = originals.map(([path]) => path).filter((path) => isSpread || folders.has(folderOf(path)));
  const own = new Set(files);
  return files.length > 0
    ? {
        like,
        files: globsFor(
          files,
          all.filter((path) => !own.has(path)),
        ),
      }
    : undefined;
}

interface DoorstopDocument {
  folder: string;
  prefix: string;
  parent: string;
  separator: string;
}

function documentOf(path: string, text: string): DoorstopDocument[] {
  const { value } = parseYaml(text);
  const settings = isMapping(value) && isMapping(value.settings) ? value.settings : {};
  const { prefix, parent = '', sep = '', itemformat } = settings;
  if (itemformat !== 'markdown' || typeof prefix !== 'string' || !/^[\w.-]{1,40}$/.test(prefix)) return [];
  return [
    {
      folder: folderOf(path),
      prefix,
      parent: String(parent),
      separator: /^[-_.]$/.test(String(sep)) ? String(sep) : '',
    },
  ];
}

/** One kind for each document that keeps its items in Markdown, covered by the documents below it. */
export function entryForDoorstop(settings: ReadonlyMap<string, string>): WrittenDialect | undefined {
  const found = [...settings].flatMap(([path, text]) =>
    baseName(path) === DOORSTOP_SETTINGS ? documentOf(path, text) : [],
  );
  const byPrefix = new Map(found.toReversed().map((document) => [document.prefix, document]));
  const depthOf = ({ parent }: DoorstopDocument, left: number = 20): number => {
    const above = byPrefix.get(parent);
    return above && left > 0 ? 1 + depthOf(above, left - 1) : 0;
  };
  const documents = [...byPrefix.values()].reverse().sort((a, b) => depthOf(a) - depthOf(b));
  if (documents.length === 0) return undefined;
  const kinds = documents.map(({ folder, prefix, separator }) => {
    const pattern = escaped(prefix + separator) + String.raw`\d+`;
    return [
      prefix,
      { pattern, in: under(asGlob(folder), `${prefix}*.md`), role: /^T|LLT|HLT/.test(prefix) ? 'test' : 'goal' },
    ];
  });
  const links = documents.flatMap(({ prefix, parent }) =>
    byPrefix.has(parent) ? [[`${parent}->${prefix}`, null]] : [],
  );
  return { like: 'doorstop', kinds: Object.fromEntries(kinds), coverage: Object.fromEntries(links) };
}

import { append, cached, groupBy } from '../model/collections.js';
import { baseName, folderOf } from '../model/paths.js';
import { extensionOf } from './written-paths.js';

/** A plan often guesses the wrong one of these. */
const ALIKE_EXTENSIONS = [
  'ts tsx mts cts js jsx mjs cjs vue svelte astro',
  'yaml yml json jsonc toml',
  'css scss sass less',
  'md mdx rst txt',
  'java kt',
  'c cc cpp h hpp',
].map((family) => family.split(' '));
const FAMILIES = new Map(ALIKE_EXTENSIONS.flatMap((family) => family.map((each) => [each, family[0]])));
const familyOf = (path: string): string => FAMILIES.get(extensionOf(path)) ?? extensionOf(path);

const lowerNameOf = (path: string): string => baseName(path).toLowerCase();
const endsWith = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** The words of a file's name, whatever their case, separators and plurals, and without a leading number. */
function wordsOf(path: string): string[] {
  return baseName(path)
    .replace(/^V?\d[\d_.-]*(?=\D.*\.)|\.[^.]*$/g, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[ _.-]+/)
    .map((word) => (word === 'spec' ? 'test' : word.replace(/ies$|e?s$|[ey]$/, '')))
    .filter(Boolean);
}

/** Equal for near names. `test_loans` is `loan.spec`. */
function keyOf(path: string): string {
  const words = wordsOf(path);
  return words.filter((word) => word !== 'test').join('') + (words.includes('test') ? ' test' : '');
}

const joinedWordsOf = (path: string): string => wordsOf(path).sort().join();

/** The first letter of a name's key, which is much quicker to find than the key. */
function openingOf(path: string): string {
  return /^(?:v?\d|[ _.-]|tests?|specs?)*(.?)/.exec(lowerNameOf(path))?.[1] ?? '';
}

/** Finds paths by their ends and by names near theirs. Each table is made when it is first needed. */
export class NameIndex {
  private readonly tables = new Map<(path: string) => string, Map<string, string[]>>();
  private readonly words = new Map<string, string[]>();
  private readonly byKey = new Map<string, Map<string, string[]>>();
  private folders?: Map<string, string[]>;

  /** The paths start from the project's top. */
  constructor(readonly paths: readonly string[]) {}

  private by(key: (path: string) => string): Map<string, string[]> {
    return cached(this.tables, key, () => groupBy(this.paths, key));
  }

  named(name: string): readonly string[] {
    return this.namedInAnyCase(name).filter((path) => path.endsWith(name));
  }

  namedInAnyCase(name: string): readonly string[] {
    return this.by(lowerNameOf).get(name.toLowerCase()) ?? [];
  }

  endingWith(tail: string): string[] {
    return this.named(baseName(tail)).filter((path) => endsWith(path, tail));
  }

  foldersEndingWith(tail: string): string[] {
    if (!this.folders) {
      const all = new Set<string>();
      for (const deepest of this.by(folderOf).keys())
        for (let folder = deepest; folder && !all.has(folder); folder = folderOf(folder)) all.add(folder);
      this.folders = new Map();
      for (const folder of all) append(this.folders, baseName(folder), folder);
    }
    return (this.folders.get(baseName(tail)) ?? []).filter((folder) => endsWith(folder, tail));
  }

  /** The words of each file in the path's folder that is a test if it is one. */
  private wordsBeside(path: string): string[][] {
    const isTest = wordsOf(path).includes('test');
    return (path.includes('/') ? this.foldersEndingWith(folderOf(path)) : [])
      .flatMap((folder) => this.by(folderOf).get(folder) ?? [])
      .map((sibling) => cached(this.words, sibling, () => wordsOf(sibling)))
      .filter((others) => others.includes('test') === isTest);
  }

  /** Whether a file in its folder has all its words but one, as `loan_dto` has of `create_loan_dto`. */
  hasShorter(path: string): boolean {
    const words = wordsOf(path);
    return this.wordsBeside(path).some(
      (others) =>
        others.length > 1 && others.length === words.length - 1 && others.every((word) => words.includes(word)),
    );
  }

  /** Whether a file has its words in another order, or once the folders count too, as `mail/errors.ts` has those of `mail-errors.ts`. */
  hasSameWords(path: string): boolean {
    const words = wordsOf(path);
    const isAlike = (other: string): boolean => familyOf(other) === familyOf(path);
    if (this.by(joinedWordsOf).get(words.toSorted().join())?.some(isAlike)) return true;
    return words.some((word) => {
      const rest = words.filter((other) => other !== word);
      const named = rest.some((other) => other !== 'test') ? this.by(joinedWordsOf).get(rest.sort().join()) : [];
      const isInFolder = (other: string): boolean =>
        folderOf(other)
          .split('/')
          .some((folder) => wordsOf(`${folder}.`)[0] === word);
      return word !== 'test' && named?.some((other) => isAlike(other) && isInFolder(other));
    });
  }

  inFolder(folder: string): readonly string[] {
    return this.by(folderOf).get(folder) ?? [];
  }

  /** Whether some file has nearly this name, or one in its folder has all its words. */
  hasNear(path: string): boolean {
    // `Menu.js` is imported as `Menu/index.js` is, and `db.py` as `db/__init__.py`.
    const index = extensionOf(path) === 'py' ? '__init__' : 'index';
    if (this.endingWith(`${baseName(path).replace(/\.\w+$/, '')}/${index}.${extensionOf(path)}`).length > 0)
      return true;
    const words = wordsOf(path);
    if (this.wordsBeside(path).some((others) => words.every((word) => others.includes(word)))) return true;
    const alike = cached(this.byKey, openingOf(path), () =>
      groupBy(this.by(openingOf).get(openingOf(path)) ?? [], keyOf),
    );
    return alike.get(keyOf(path))?.some((other) => familyOf(other) === familyOf(path)) ?? false;
  }
}

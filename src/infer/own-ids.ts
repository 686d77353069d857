// A scheme's entry, from the IDs that lead things in its Markdown.

import type { WrittenDialect, WrittenKind } from '../config/written-dialect.js';
import { append, distinct, groupBy, sum } from '../model/collections.js';
import { folderOf } from '../model/paths.js';
import { asGlob, globsFor, globsOrExceptions, topOf, under } from './globs.js';
import { type Family, familyOf, isMatrix, type Listing, likenessOf, listingsOf, STANDING } from './homes.js';
import { type InferredKind, kindsAmong, showsScheme } from './kinds.js';
import type { Lead } from './leads.js';
import { type NumberingScope, placeIn, restartsAmong, scopeOf } from './scopes.js';
import { patternOf } from './shapes.js';
import { isNonFunctional, isTranslation } from './words.js';

/** The Markdown of a folder, by paths from it. */
export interface Survey {
  leads: ReadonlyMap<string, readonly Lead[]>;
  /** The outermost folders, and the files, that were passed over as samples or history. */
  aside: readonly string[];
}

const COPY = 0.9;

const oneOrMore = (values: string[]): string | string[] | undefined => (values.length > 1 ? values : values[0]);

function listingsByFamily(leads: Survey['leads']): Listing[][] {
  const families = new Map<string, Listing[]>();
  for (const [path, own] of leads)
    for (const [family, listing] of listingsOf(path, own)) append(families, family, listing);
  return [...families.values()];
}

/** Each workspace chooses its own homes, and the family is all of them together. */
function familyIn(scope: NumberingScope, listings: readonly Listing[]): Family {
  const inside = listings.filter(({ path }) => placeIn(scope, path));
  const parts = [...groupBy(inside, ({ path }) => placeIn(scope, path)?.root).values()].map(familyOf);
  const homes = parts.flatMap((part) => part.homes);
  const uses = groupBy(homes, ({ path }) => placeIn(scope, path)?.name);
  const usesOf = ({ path }: Listing): number => uses.get(placeIn(scope, path)?.name)?.length ?? 0;
  return {
    prefix: parts[0]?.prefix ?? '',
    homes: homes.sort((a, b) => a.standing - b.standing || usesOf(b) - usesOf(a)),
    others: parts.flatMap(({ others }) => others),
    shapes: parts.flatMap(({ shapes }) => shapes),
  };
}

/** Files whose IDs are not the scheme's to judge: copies, translations, and those that number things anew. */
function strangersTo({ homes, others, shapes }: Family): string[] {
  const [home] = homes;
  if (!home) return [];
  const isCopy = (other: Listing): boolean =>
    other.standing < STANDING.matrix &&
    other.form === home.form &&
    (other.form === 'file' ||
      isTranslation(other.path) ||
      (other.standing <= home.standing && (likenessOf(home, other) ?? 0) > COPY));
  const known = new Set(shapes.map(({ key }) => key));
  const hasOwnItems = ({ standing, form, leads }: Listing): boolean =>
    standing <= STANDING.plain && form === 'heading' && [...leads.keys()].filter((key) => !known.has(key)).length > 1;
  return [...others.filter((other) => isCopy(other) || hasOwnItems(other)), ...restartsAmong([home, ...others])].map(
    ({ path }) => path,
  );
}

function kindEntry(kind: InferredKind, homes: string[]): WrittenKind {
  const { role, prefix, shapes } = kind;
  return {
    pattern: patternOf(shapes),
    in: oneOrMore(homes),
    role: role === 'context' ? undefined : role,
    nonFunctional: isNonFunctional(prefix) || undefined,
    under: kind.under,
  };
}

/** The paths of some files from their workspaces, without those that lie outside. */
type Naming = (paths: Iterable<string>) => string[];

/** The folder of documents that a file is in: `app/docs` for app/docs/needs/loans.md, and else the outermost. */
const areaOf = (path: string): string =>
  /^(?:[^/]+\/)*?(?:docs?|documentation|specs?|requirements)(?=\/)/i.exec(path)?.[0] ?? topOf(path);

const pathsOf = (listings: readonly Listing[]): string[] => listings.map(({ path }) => path);

function homesOf({ homes, others }: Family, namesOf: Naming): string[] {
  const names = new Set(namesOf(pathsOf(homes)));
  const rivals = namesOf(pathsOf(others)).filter((name) => !names.has(name));
  // A matrix defines only where it is named outright.
  const [matrices, plain] = [[...names].filter(isMatrix), [...names].filter((name) => !isMatrix(name))];
  return [
    ...globsOrExceptions(
      plain,
      rivals.filter((name) => !isMatrix(name)),
    ),
    ...matrices.map(asGlob),
  ];
}

/** Citations are checked in the folders of documents that hold a home, and in the files at the top that lead with IDs. */
function entryOf(
  kinds: readonly InferredKind[],
  survey: Survey,
  namesOf: Naming,
  strangers: readonly string[],
): WrittenDialect {
  const homes = new Set(namesOf(kinds.flatMap((kind) => pathsOf(kind.homes))));
  const left = new Set(namesOf(strangers).filter((name) => !homes.has(name)));
  const tops = new Set([...homes].map(areaOf));
  const listing = namesOf(kinds.flatMap((kind) => pathsOf([...kind.homes, ...kind.others]))).filter(
    (name) => !left.has(name),
  );
  const matrices = listing.filter(isMatrix);
  const near = matrices.filter((name) => tops.has(areaOf(name)) || matrices.length === 1);
  const atTop = listing.filter((name) => tops.has('') && topOf(name) === '' && !homes.has(name) && !isMatrix(name));
  const isInFolders = (name: string): boolean => [...tops].some((top) => name.startsWith(`${top}/`));
  const kept = namesOf(survey.leads.keys()).filter((name) => !left.has(name));
  const excluded = [
    ...namesOf(survey.aside).filter(isInFolders).map(asGlob),
    ...globsFor([...left].filter(isInFolders), kept),
  ];
  return {
    files: oneOrMore([...[...tops, ...atTop].filter(Boolean).map(asGlob), ...excluded.map((glob) => `!${glob}`)]),
    matrix: near.length > 0 ? { files: oneOrMore(near.map(asGlob)), declares: true } : undefined,
    kinds: Object.fromEntries(kinds.map((kind) => [kind.name, kindEntry(kind, homesOf(kind, namesOf))])),
  };
}

function scopedEntry(
  scope: NumberingScope,
  families: readonly Listing[][],
  survey: Survey,
): WrittenDialect | undefined {
  const kinds = kindsAmong(families.map((listings) => familyIn(scope, listings)));
  if (kinds.length === 0) return undefined;
  const workspace = under(asGlob(scope.parent), scope.each === 'file' ? '*.md' : '*');
  if (scope.each === 'folder')
    return {
      workspace,
      otherFeatures: true,
      ...entryOf(
        kinds,
        survey,
        (paths) => distinct([...paths].flatMap((path) => placeIn(scope, path)?.name ?? [])),
        [],
      ),
    };
  const homes = new Set(kinds.flatMap((kind) => kind.homes.map(({ path }) => path)));
  const others = [...survey.leads.keys(), ...survey.aside].filter((path) => !homes.has(path) && path.endsWith('.md'));
  return {
    workspace,
    files: oneOrMore(
      others.flatMap((path) => (folderOf(path) === scope.parent ? `!${asGlob(placeIn(scope, path)?.name ?? '')}` : [])),
    ),
    kinds: Object.fromEntries(kinds.map((kind) => [kind.name, kindEntry(kind, [])])),
  };
}

export function entryFromIds(survey: Survey): WrittenDialect | undefined {
  const listings = listingsByFamily(survey.leads);
  const families = listings.map((own) => ({ own, family: familyOf(own) }));
  const sizeOf = (own: readonly Listing[]): number =>
    sum(own, ({ leads, standing }) => (standing <= STANDING.plain ? leads.size : 0));
  const [chief] = families.filter(({ family }) => showsScheme(family)).sort((a, b) => sizeOf(b.own) - sizeOf(a.own));
  const scope = chief && scopeOf(chief.own);
  if (scope) return scopedEntry(scope, listings, survey);
  // Beside one numbering for the whole project, IDs that each file counts anew are that file's own affair.
  const shared = families.filter(({ own, family }) => family === chief?.family || restartsAmong(own).length < 2);
  const kinds = kindsAmong(shared.map(({ family }) => family));
  return kinds.length > 0 ? entryOf(kinds, survey, distinct, kinds.flatMap(strangersTo)) : undefined;
}

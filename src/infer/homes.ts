// Matrices, plans and copies lead with the same IDs as the file that defines them. This tells which is which.
import { groupBy, sum } from '../model/collections.js';
import { baseName, folderOf } from '../model/paths.js';
import { topOf } from './globs.js';
import type { Lead } from './leads.js';
import type { Shape } from './shapes.js';
import {
  isTranslation,
  MATRIX_PATH,
  RECAP_FOLDER,
  RECAP_PATH,
  REQUIREMENTS_PATH,
  roleOfPrefix,
  SPECIFICATION_PATH,
  TASKS_PATH,
  TESTS_PATH,
} from './words.js';

/** What one file leads with, of one family. */
export interface Listing {
  path: string;
  /** The first for each ID. */
  leads: ReadonlyMap<string, Lead>;
  /** With repeats. */
  all: readonly Lead[];
  form: Lead['form'];
  /** Lower is likelier to define. */
  standing: number;
}

export interface Family {
  prefix: string;
  homes: Listing[];
  /** Those that do not define. */
  others: Listing[];
  shapes: Shape[];
}

export const STANDING = { ownFile: 0, named: 1, specification: 2, plain: 3, ofTests: 4, matrix: 5, recap: 6 } as const;

const SEVERAL = 3;

export const isMatrix = (path: string): boolean => MATRIX_PATH.test(baseName(path).toLowerCase());

function standingOf(path: string, { shape, form }: Lead): number {
  const [whole, name] = [path.toLowerCase(), baseName(path).toLowerCase()];
  const role = roleOfPrefix(shape.prefix);
  const own = role === 'test' ? TESTS_PATH : role === 'task' ? TASKS_PATH : REQUIREMENTS_PATH;
  if (isMatrix(path)) return STANDING.matrix;
  if (form === 'file') return STANDING.ownFile;
  if (RECAP_FOLDER.test(whole)) return STANDING.recap;
  if (RECAP_PATH.test(name) && !(own.test(whole) && /analysis|overview/.test(name))) return STANDING.recap;
  if (own === REQUIREMENTS_PATH && role && TESTS_PATH.test(name)) return STANDING.ofTests;
  if (own.test(whole) || (!role && TESTS_PATH.test(whole))) return STANDING.named;
  return SPECIFICATION_PATH.test(whole) ? STANDING.specification : STANDING.plain;
}

/** By family. Outside a matrix file, a report defines nothing, and inside one only rows do. */
export function listingsOf(path: string, leads: readonly Lead[]): Map<string, Listing> {
  const usable = leads.filter(isMatrix(path) ? ({ form }) => form === 'row' : ({ isInReport }) => !isInReport);
  return new Map(
    [...groupBy(usable, ({ shape }) => shape.family)].map(([family, all]) => {
      const firsts = new Map(all.toReversed().map((lead) => [lead.shape.key, lead]));
      const [first] = all as [Lead];
      return [family, { path, leads: firsts, all, form: first.form, standing: standingOf(path, first) }];
    }),
  );
}

/** The most IDs that any one of the files leads with. */
export const longestOf = (listings: readonly Listing[]): number =>
  listings.reduce((most, { leads }) => Math.max(most, leads.size), 0);

const depthOf = ({ path }: Listing): number => path.split('/').length;

export const byAuthority = (a: Listing, b: Listing): number =>
  a.standing - b.standing || b.leads.size - a.leads.size || depthOf(a) - depthOf(b) || a.path.length - b.path.length;

/** Whether a file defines too, beside the one of most authority. `fresh` of its IDs are in no home yet; `folders` hold the homes. */
function isFurtherHome(
  listing: Listing,
  first: Listing,
  fresh: number,
  known: number,
  folders: ReadonlySet<string>,
): boolean {
  const { path, form, standing, leads } = listing;
  // Two files of one ID side by side are a fault to report, and no copy to leave out.
  if (form === 'file' && first.form === 'file' && folders.has(folderOf(path)) && !isTranslation(path)) return true;
  if (fresh === 0 || (first.form === 'file' && form !== 'file')) return false;
  const isSibling = folders.has(folderOf(path)) || baseName(path) === baseName(first.path);
  // A part of the product may be called Reports or Reviews.
  if (standing === STANDING.recap && isSibling && form === first.form && fresh * 10 >= leads.size * 8) return true;
  if (standing >= STANDING.matrix) return fresh > known * 2;
  if (form === 'file') return first.form === 'file';
  const isMostlyFresh = fresh * 2 >= leads.size;
  // A line that restates an item is no duplicate, so nothing is lost by taking its file.
  if (isSibling) return isMostlyFresh || fresh >= SEVERAL || form === 'line';
  const isNear = topOf(path) === topOf(first.path) || standing <= first.standing;
  return isNear && isMostlyFresh && (fresh >= SEVERAL || (form === first.form && standing <= first.standing));
}

/** Takes files in order of authority, each one that mostly brings IDs of its own. */
export function familyOf(listings: readonly Listing[]): Family {
  const ownFiles = listings.filter(({ form }) => form === 'file').length;
  const longest = longestOf(listings);
  // A few files that are named after items of a long list are notes on those items.
  const areNotes = ownFiles * 2 < longest;
  const ranked = listings
    .map((each) => (areNotes && each.form === 'file' ? { ...each, standing: STANDING.recap } : each))
    .sort(byAuthority);
  const folders = new Set<string>();
  const known = new Map<string, Shape>();
  const [homes, others]: [Listing[], Listing[]] = [[], []];
  for (const listing of ranked) {
    const fresh = [...listing.leads.values()].filter(({ shape }) => !known.has(shape.key));
    const isHome = !homes[0] || isFurtherHome(listing, homes[0], fresh.length, known.size, folders);
    if (isHome) folders.add(folderOf(listing.path));
    (isHome ? homes : others).push(listing);
    for (const { shape } of isHome ? fresh : []) known.set(shape.key, shape);
  }
  return { prefix: ranked[0]?.all[0]?.shape.prefix ?? '', homes, others, shapes: [...known.values()] };
}

function pairsOf(title: string): Set<string> {
  const letters = [...title.toLowerCase().replace(/[^\p{L}]/gu, '')];
  const width = /[^\0-\u2fff]/.test(letters.join('')) ? 2 : 4;
  return new Set(letters.slice(width - 1).map((_, at) => letters.slice(at, at + width).join('')));
}

const TITLES_COMPARED = 12;

/** How the IDs that two files share are titled: 1 for the same words, 0 for none. Undefined where they share too few. */
export function likenessOf(a: Listing, b: Listing): number | undefined {
  const shared = [...b.leads].filter(([key]) => a.leads.has(key));
  if (shared.length === 0 || shared.length * 2 < Math.min(a.leads.size, b.leads.size)) return undefined;
  const shares = shared.slice(0, TITLES_COMPARED).map(([key, { title }]) => {
    const [one, other] = [pairsOf(title), pairsOf(a.leads.get(key)?.title ?? '')];
    const fewest = Math.min(one.size, other.size);
    return fewest === 0 ? 1 : [...one].filter((pair) => other.has(pair)).length / fewest;
  });
  return sum(shares, Number) / shares.length;
}

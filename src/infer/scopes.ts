// Where numbers start again: in each folder of features, or in each file.

import { groupBy, sum } from '../model/collections.js';
import { folderOf } from '../model/paths.js';
import { byAuthority, type Listing, likenessOf, longestOf, STANDING } from './homes.js';
import { isTranslation } from './words.js';

/** Each folder, or each Markdown file, of `parent` is a workspace. */
export interface NumberingScope {
  parent: string;
  each: 'folder' | 'file';
}

const UNLIKE = 0.25;

/** Those that use the first one's numbers for other things. */
export function restartsAmong(listings: readonly Listing[]): Listing[] {
  const [first, ...others] = listings
    .filter(({ standing, form, leads }) => standing <= STANDING.plain && form !== 'file' && leads.size > 1)
    .sort(byAuthority);
  if (!first) return [];
  return others.filter(
    (each) => each.form === first.form && !isTranslation(each.path) && (likenessOf(first, each) ?? 1) < UNLIKE,
  );
}

/** The scopes that a file could be in, each with the file's name within its workspace. */
function placesOf({ path }: Listing): (NumberingScope & { name: string })[] {
  const parts = path.split('/');
  const inFolders = parts.slice(0, -1).map((_, at): NumberingScope & { name: string } => ({
    parent: parts.slice(0, at).join('/'),
    each: 'folder',
    name: parts.slice(at + 1).join('/'),
  }));
  return [...inFolders, { parent: folderOf(path), each: 'file', name: '' }];
}

/** The scope of a family whose numbers start again in most of the files that are likeliest to define it. */
export function scopeOf(listings: readonly Listing[]): NumberingScope | undefined {
  const places = listings.flatMap((listing) => placesOf(listing).map((place) => ({ place, listing })));
  const size = (some: readonly Listing[]): number => sum(some, ({ leads }) => leads.size);
  const [best] = [...groupBy(places, ({ place }) => `${place.each} ${place.parent} ${place.name}`).values()]
    .filter(({ length }) => length > 1)
    .map((group) => ({ scope: group[0]?.place, own: group.map(({ listing }) => listing) }))
    .filter(
      ({ scope, own }) =>
        restartsAmong(own).length * 2 >= (scope?.each === 'file' ? Math.max(3, own.length) : own.length - 1),
    )
    .sort((a, b) => size(b.own) - size(a.own));
  const longest = longestOf(listings);
  return best && size(best.own) > longest ? best.scope : undefined;
}

/** A file's workspace, and its path from there. Undefined outside the scope. */
export function placeIn({ parent, each }: NumberingScope, path: string): { root: string; name: string } | undefined {
  if (parent !== '' && !path.startsWith(`${parent}/`)) return undefined;
  const [root = '', ...rest] = path.slice(parent === '' ? 0 : parent.length + 1).split('/');
  if (each === 'file') return rest.length === 0 ? { root, name: root } : undefined;
  return rest.length > 0 ? { root, name: rest.join('/') } : undefined;
}

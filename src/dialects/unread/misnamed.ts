// A feature's folder that has none of its format's documents may still hold a spec, under other names.
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { emptyContents, type Workspace } from '../../model/workspace.js';
import { isInOwnScheme, isPutAway } from '../reader/feature-files.js';
import { unread } from './facts.js';
import { unreadFiles } from './files.js';

/** A workspace that has nothing but those files to report. */
export function misnamedFeature(
  place: Pick<Workspace, 'root' | 'projectRoot' | 'dialect'>,
  names: readonly string[],
  reader: Reader,
): Workspace | undefined {
  const { root } = place;
  if (isPutAway(root) || isPutAway(`${root}/`)) return undefined;
  const paths = reader.tree.entries(root).map(({ name }) => `${root}/${name}`);
  const inOwnScheme = new Set(paths.filter((path) => isInOwnScheme(path, reader)));
  const files = unreadFiles({ folder: root, names, read: inOwnScheme, defined: [] }, reader);
  if (!files[0]) return undefined;
  return { ...place, anchor: files[0].span, ...emptyContents(), facts: new Facts().provide(unread, () => files) };
}

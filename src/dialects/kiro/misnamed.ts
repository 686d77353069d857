// A folder under .kiro/specs that has none of Kiro's documents may still hold a spec, under other names.
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { emptyContents, type Workspace } from '../../model/workspace.js';
import { isPutAway } from '../reader/feature-files.js';
import { unread } from '../unread/facts.js';
import { unreadFiles } from '../unread/files.js';

const NAMES = ['requirements.md', 'tasks.md'];

/** A workspace that has nothing but those files to report. */
export function misnamedFeature(
  place: Pick<Workspace, 'root' | 'projectRoot' | 'dialect'>,
  reader: Reader,
): Workspace | undefined {
  const { root } = place;
  if (isPutAway(root) || isPutAway(`${root}/`)) return undefined;
  const paths = reader.tree.entries(root).map(({ name }) => `${root}/${name}`);
  const { dialects } = reader.settings.config;
  const inOwnScheme = new Set(paths.filter((path) => dialects.some((scheme) => scheme.rootOf(path) !== undefined)));
  const files = unreadFiles({ folder: root, names: NAMES, read: inOwnScheme, defined: [] }, reader);
  if (!files[0]) return undefined;
  return { ...place, anchor: files[0].span, ...emptyContents(), facts: new Facts().provide(unread, () => files) };
}

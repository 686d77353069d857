// A folder under .kiro/specs that has none of Kiro's documents may still hold a spec, under other names.
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { emptyNotes, type Workspace } from '../../model/workspace.js';
import { severitiesAt } from '../reader/feature-files.js';
import { unread } from '../unread/facts.js';
import { unreadFiles } from '../unread/files.js';

const NAMES = ['requirements.md', 'tasks.md'];

/** A workspace that has nothing but those files to report. */
export function misnamedFeature(
  place: Pick<Workspace, 'root' | 'projectRoot' | 'dialect'>,
  reader: Reader,
): Workspace | undefined {
  const { root } = place;
  if (severitiesAt(root) ?? severitiesAt(`${root}/`)) return undefined;
  const paths = reader.tree.entries(root).map(({ name }) => `${root}/${name}`);
  const { dialects } = reader.settings.config;
  const inOwnScheme = new Set(paths.filter((path) => dialects.some((scheme) => scheme.rootOf(path) !== undefined)));
  const files = unreadFiles({ folder: root, names: NAMES, read: inOwnScheme, defined: [] }, reader);
  return (
    files[0] && {
      ...place,
      anchor: files[0].span,
      kinds: [],
      items: [],
      links: [],
      expectations: [],
      notes: emptyNotes(),
      handoffs: [],
      facts: new Facts().provide(unread, () => files),
    }
  );
}

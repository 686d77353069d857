import type { Dialect, Reader } from '../../model/dialect.js';
import type { Workspace } from '../../model/workspace.js';
import { readCapability } from './capability.js';
import { readChange } from './change.js';
import { TASK_MEASURE } from './kinds.js';
import { capabilityRootOf, changeRootOf, isArchive, isArchived, layoutOf } from './layout.js';

function read(root: string, reader: Reader): Workspace | undefined {
  const layout = layoutOf(root, reader.tree);
  if (!layout || (isArchived(layout) && !reader.named)) return undefined;
  const dialect = openSpec.name;
  return layout.area === 'specs'
    ? { ...readCapability(root, layout, reader), dialect }
    : readChange(root, layout, reader, { dialect });
}

export const openSpec: Dialect = {
  name: 'openspec',
  rootOf: (file, tree) => changeRootOf(file, tree) ?? capabilityRootOf(file, tree),
  supersedes: ['spec-kit'],
  isArchive,
  read,
  measures: [TASK_MEASURE],
};

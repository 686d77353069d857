// Where Kiro's specs are: under .kiro/specs, or under the `specs` folder of a tool that writes them as Kiro does.
import { findEntry } from '../../files/walk.js';
import { ACCEPTANCE, REQUIREMENT } from '../../lexicon/labels.js';
import { anyOf } from '../../lexicon/words.js';
import type { FileTree } from '../../model/file-tree.js';
import { ancestorsOf, baseName, parentOf } from '../../model/paths.js';
import { hasDocument, neighboursOf } from '../reader/feature-files.js';

const SPECS = '/.kiro/specs/';
/** A bug fix has bugfix.md in place of requirements.md. */
const DOCUMENTS = ['requirements.md', 'bugfix.md', 'design.md', 'tasks.md'];
const IN_OTHER_SPECS = /^(?!.*\/openspec\/).*\/specs\/(?:[^/]+\/)?[^/]+(?=\/(?:[^/]+\.md|_)$)/i;
const NUMBERED_REQUIREMENT = new RegExp(String.raw`^#{2,4} \W{0,3}${anyOf(REQUIREMENT)} ?\d`, 'imu');
const CRITERIA = new RegExp(`^[#*]{2,5} ?${anyOf(ACCEPTANCE)}`, 'imu');
const HOLDS_SPECS = /^(?:\..+|docs?)$/;

export const isInKiro = (root: string): boolean => `${root}/`.includes(SPECS);

function requirementsIn(folder: string, tree: FileTree): string | undefined {
  const has = (name: string): boolean => hasDocument(tree, folder, name);
  const path = findEntry(tree, folder, 'requirements.md');
  return path && !has('spec.md') && (has('design.md') || has('tasks.md')) ? path : undefined;
}

function isWrittenAsKiro(folder: string, tree: FileTree): boolean {
  const path = requirementsIn(folder, tree);
  const text = path && tree.read(path);
  return typeof text === 'string' && NUMBERED_REQUIREMENT.test(text) && CRITERIA.test(text);
}

/** Beside a spec that is written as Kiro's are, one that only has its file names must not go unread. */
function isFeatureElsewhere(folder: string, tree: FileTree): boolean {
  return (
    requirementsIn(folder, tree) !== undefined &&
    [folder, ...neighboursOf(folder, tree)].some((each) => isWrittenAsKiro(each, tree))
  );
}

export function rootOf(file: string, tree: FileTree): string | undefined {
  const at = file.lastIndexOf(SPECS);
  if (at < 0) {
    const folder = file.includes('/specs/') ? IN_OTHER_SPECS.exec(file)?.[0] : undefined;
    return folder && isFeatureElsewhere(folder, tree) ? folder : undefined;
  }
  const isFeature = (folder: string): boolean =>
    folder.length > at + SPECS.length && DOCUMENTS.some((name) => hasDocument(tree, folder, name));
  return ancestorsOf(parentOf(file)).find(isFeature) ?? (/\.md$/i.test(file) ? parentOf(file) : undefined);
}

export function projectRootOf(root: string): string {
  const specs = `${root}/`.lastIndexOf(isInKiro(root) ? SPECS : '/specs/');
  const holder = root.slice(0, specs) || '/';
  return !isInKiro(root) && HOLDS_SPECS.test(baseName(holder)) ? parentOf(holder) : holder;
}

import { findEntry } from '../../files/walk.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import type { FileTree } from '../../model/file-tree.js';
import { ancestorsOf, baseName, joinPath, parentOf, pathInProject } from '../../model/paths.js';
import { AGENT_TEAMS_FILES, hasDocument, neighbourTest, openDocument, openIn } from '../reader/feature-files.js';

const DOCUMENTS = ['spec.md', 'plan.md', 'tasks.md'] as const;
const SUPPORTING = ['research.md', 'data-model.md', 'quickstart.md'];
const NUMBERED = /^\d{3,}(?:[-_.]|$)/;
/** As Spec Kit names a folder, by a number or a time, and not as a date starts. */
const FEATURE_NAME = /^(?:\d{3,4}[a-z]?|\d{8}-\d{6})-(?!\d\d-\d\d)/;
const TOOLING = /\/\.specify(?:$|\/(?:templates|presets|extensions|memory|scripts|workflows|integrations)\b)/;
const FEATURE_DIRECTORY = /"feature_directory"\s*:\s*"([^"]+)"/;
/** Other formats keep a spec.md under these. */
const FOREIGN = /\/(?:\.kiro\/specs|openspec\/(?:specs|changes))\//;
/** How far below its feature a file may lie and still choose it. */
const DEPTH = 3;

export interface FeatureFiles {
  spec?: Document;
  plan?: Document;
  tasks?: Document;
  checklists: Document[];
  supporting: Document[];
}

/** The `specs` folder that holds a feature: its parent or, for numbered features kept in groups, the one above. */
function specsFolderOf(folder: string): string | undefined {
  const above = ancestorsOf(folder).slice(1, NUMBERED.test(baseName(folder)) ? 3 : 2);
  return above.find((each) => baseName(each) === 'specs');
}

function specifyRootOf(folder: string, tree: FileTree): string | undefined {
  return ancestorsOf(folder).find((each) => tree.kindOf(joinPath(each, '.specify')) === 'folder');
}

export function projectRootOf(root: string, tree: FileTree): string {
  const specs = specsFolderOf(root);
  const holder = specs ? parentOf(specs) : (specifyRootOf(root, tree) ?? root);
  return baseName(holder) === '.specify' ? parentOf(holder) : holder;
}

/** Other tools also write specs/NAME/spec.md. A numbered folder or a `.specify` folder shows that this is Spec Kit. */
export function isSurelySpecKit(root: string, tree: FileTree): boolean {
  return FEATURE_NAME.test(baseName(root)) || findEntry(tree, projectRootOf(root, tree), '.specify') !== undefined;
}

/** Spec Kit can be told to keep a feature anywhere. Its own templates and other people's specs are no features. */
function isFeatureElsewhere(folder: string, has: (name: string) => boolean, tree: FileTree): boolean {
  const project = has('spec.md') && !TOOLING.test(folder) && specifyRootOf(folder, tree);
  if (!project) return false;
  const pointer = tree.read(`${project}/.specify/feature.json`);
  const named = typeof pointer === 'string' ? FEATURE_DIRECTORY.exec(pointer)?.[1] : undefined;
  const isNamed = named !== undefined && pathInProject(project, named.replaceAll('\\', '/')) === folder;
  return isNamed || FEATURE_NAME.test(baseName(folder)) || (has('plan.md') && has('tasks.md'));
}

/** Spec Kit keeps no feature of its own there. */
export const isInToolFolder = (root: string): boolean => root.includes('/.specify/') && !specsFolderOf(root);

function isOtherFormat(folder: string, tree: FileTree): boolean {
  return FOREIGN.test(folder) || AGENT_TEAMS_FILES.some((name) => findEntry(tree, folder, name));
}

function isFeature(folder: string, tree: FileTree): boolean {
  const has = (name: string): boolean => hasDocument(tree, folder, name);
  if (isOtherFormat(folder, tree)) return false;
  if (!specsFolderOf(folder)) return isFeatureElsewhere(folder, has, tree);
  if (has('spec.md')) return true;
  return has('plan.md') && has('tasks.md')
    ? isSurelySpecKit(folder, tree)
    : FEATURE_NAME.test(baseName(folder)) && DOCUMENTS.some(has);
}

const isBesideFeature = neighbourTest(isFeature);

/** It is named as a feature is, in a project that has Spec Kit's own folder or other features. */
function mayBeMisnamed(folder: string, tree: FileTree): boolean {
  const specs = parentOf(folder);
  if (baseName(specs) !== 'specs' || !FEATURE_NAME.test(baseName(folder)) || isOtherFormat(folder, tree)) return false;
  return findEntry(tree, parentOf(specs), '.specify') !== undefined || isBesideFeature(folder, tree);
}

export function rootOf(file: string, tree: FileTree): string | undefined {
  const isInSpecs = file.includes('/specs/');
  if (!isInSpecs && !/\/(?:spec\.md|plan\.md|tasks?\.md|_)$/i.test(file)) return undefined;
  const folders = ancestorsOf(parentOf(file)).slice(0, isInSpecs ? DEPTH : 1);
  return (
    folders.find((folder) => isFeature(folder, tree)) ??
    (/\.md$/i.test(file) && mayBeMisnamed(parentOf(file), tree) ? parentOf(file) : undefined)
  );
}

function markdownIn(root: string, name: string, reader: Reader): Document[] {
  const folder = findEntry(reader.tree, root, name);
  if (!folder) return [];
  const { isIgnored } = reader.settings.config;
  return reader.tree
    .entries(folder)
    .filter((entry) => /\.md$/i.test(entry.name) && (isIgnored(root) || !isIgnored(`${folder}/${entry.name}`)))
    .flatMap((entry) => openIn(folder, entry.name, reader) ?? []);
}

export function openFiles(root: string, reader: Reader): FeatureFiles {
  const [spec, plan, tasks] = DOCUMENTS.map((name) => openDocument(root, name, reader));
  const supporting = SUPPORTING.flatMap((name) => openIn(root, name, reader) ?? []);
  return {
    spec,
    plan,
    tasks,
    checklists: markdownIn(root, 'checklists', reader),
    supporting: [...supporting, ...markdownIn(root, 'contracts', reader)],
  };
}

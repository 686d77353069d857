// Where Kiro's specs are: under .kiro/specs, or under the `specs` folder of a tool that writes them as Kiro does.
import { findEntry } from '../../files/walk.js';
import { ACCEPTANCE, REQUIREMENT } from '../../lexicon/labels.js';
import { anyOf } from '../../lexicon/words.js';
import type { FileTree } from '../../model/file-tree.js';
import { ancestorsOf, baseName, parentOf } from '../../model/paths.js';
import { AGENT_TEAMS_FILES, hasDocument, neighbourTest } from '../reader/feature-files.js';

const SPECS = '/.kiro/specs/';
/** A bug fix has bugfix.md in place of requirements.md. */
const DOCUMENTS = ['requirements.md', 'bugfix.md', 'design.md', 'tasks.md'];
const IN_OTHER_SPECS = /^(?!.*\/openspec\/).*\/specs\/(?:[^/]+\/)?[^/]+(?=\/(?:[^/]+\.md|_)$)/i;
const NUMBERED_REQUIREMENT = new RegExp(String.raw`^#{2,4} \W{0,3}${anyOf(REQUIREMENT)} ?\d`, 'imu');
const CRITERIA = new RegExp(`^[#*]{2,5} ?${anyOf(ACCEPTANCE)}`, 'imu');
const CITATION = new RegExp(String.raw`^ +- _${anyOf(REQUIREMENT)}[:：] ?\d+\.\d`, 'imu');
const HAS_IDS = /\b[A-Z]{1,4}-\d|User Story/;
const HOLDS_SPECS = /^(?:\..+|docs?)$/;

export const isInKiro = (root: string): boolean => `${root}/`.includes(SPECS);

function textOf(folder: string, name: string, tree: FileTree): string {
  const path = findEntry(tree, folder, name);
  const text = path && tree.read(path);
  return typeof text === 'string' ? text : '';
}

/** It has Kiro's file names, and is no feature of Spec Kit or Agent Teams. A spec.md with no IDs may be a mere index. */
function hasKiroFiles(folder: string, tree: FileTree): boolean {
  const has = (name: string): boolean => hasDocument(tree, folder, name);
  if (AGENT_TEAMS_FILES.some(has) || !(has('design.md') || has('tasks.md'))) return false;
  if (!has('requirements.md')) return !has('spec.md') && !has('plan.md');
  return !has('spec.md') || (!has('plan.md') && !HAS_IDS.test(textOf(folder, 'spec.md', tree)));
}

function isWrittenAsKiro(folder: string, tree: FileTree): boolean {
  if (!hasKiroFiles(folder, tree)) return false;
  const text = textOf(folder, 'requirements.md', tree);
  return (NUMBERED_REQUIREMENT.test(text) && CRITERIA.test(text)) || CITATION.test(textOf(folder, 'tasks.md', tree));
}

/** Beside a spec that is written as Kiro's are, one that only has its file names must not go unread. */
const isBesideKiro = neighbourTest(isWrittenAsKiro);

export function rootOf(file: string, tree: FileTree): string | undefined {
  const at = file.lastIndexOf(SPECS);
  if (at < 0) {
    const folder = file.includes('/specs/') ? IN_OTHER_SPECS.exec(file)?.[0] : undefined;
    return folder && hasKiroFiles(folder, tree) && isBesideKiro(folder, tree) ? folder : undefined;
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

export function isDesignFirst(root: string, tree: FileTree): boolean {
  return /"workflowType"\s*:\s*"design-first"/i.test(textOf(root, '.config.kiro', tree));
}

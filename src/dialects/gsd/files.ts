// Where GSD keeps its documents: the live ones in `.planning/`, and each closed milestone's in `milestones/`.
import { findEntry } from '../../files/walk.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import type { FileTree } from '../../model/file-tree.js';
import { baseName, joinPath, parentOf } from '../../model/paths.js';
import { phaseId } from './format.js';

/** A workstream has all that `.planning/` has, in a folder of its own. */
const HOME = /^(.*)\/\.planning(?:\/workstreams\/[^/]+)?(?=\/|$)/;
/** `03-name`, `02.1-name`, and with a project's code, `ABC-03-name`. */
const PHASE_FOLDER = /^(?:[A-Z]{1,8}-|phase-)?(\d+(?:\.\d+)*[a-z]?)(?:-|$)/i;
/** `03-02-PLAN.md`; and, each with or without a slug, `03-02-PLAN-slug.md`, `PLAN-02.md` and `03-PLAN-02.md`. */
const PLAN_NAMES = [
  /^(?:(?<stem>.+)-)?(?<part>PLAN|SUMMARY)\.md$/i,
  /^(?<stem>\d[\d.]*-\d+)[-_](?<part>PLAN|SUMMARY)(?:-[\w-]+)?\.md$/i,
  /^(?:[\d.]+-)?(?<part>PLAN|SUMMARY)[-_](?<stem>(?:\d[\d.]*-)?\d+)(?:-[a-z][\w-]*)?\.md$/i,
];
const ABOUT_A_PLAN = /PLAN.*-(?:OUTLINE|CHECK|REVIEW)\.md$/i;
const MILESTONE_PART = /^(.+)-(?:REQUIREMENTS\.md|ROADMAP\.md|phases)$/i;

export interface PlanFiles {
  /** As its file's name gives it: `03-01`. */
  id: string;
  key: string;
  plan?: string;
  summary?: string;
}

export interface PhaseFolder {
  path: string;
  /** That of its phase. */
  key: string;
  plans: PlanFiles[];
  verification?: string;
}

/** The live documents, or those of one closed milestone. */
export interface Milestone {
  name: string;
  requirements?: string;
  roadmap?: string;
  folders: PhaseFolder[];
}

export const isArchive = (folder: string): boolean => folder === `${HOME.exec(folder)?.[0]}/milestones`;
export const projectRootOf = (root: string): string => HOME.exec(root)?.[1] || '/';

export function rootOf(file: string, tree: FileTree): string | undefined {
  const root = file.includes('/.planning/') && HOME.exec(parentOf(file))?.[0];
  if (!root) return undefined;
  const has = (name: string): boolean => findEntry(tree, root, name) !== undefined;
  // Closing a milestone may move both its roadmap and its requirements away.
  const hasClosed = (): boolean => tree.entries(`${root}/milestones`).some(({ name }) => MILESTONE_PART.test(name));
  if (!has('ROADMAP.md') && !((has('PROJECT.md') || has('STATE.md')) && (has('REQUIREMENTS.md') || hasClosed())))
    return undefined;
  return file.startsWith(`${root}/milestones/`) ? `${root}/milestones` : root;
}

/** A plan may be written with its phase, as `03-01`, or within it, as `01`, and with or without its file's ending. */
export function planKey(written: string, phase: string): string {
  const key = withoutPadding(written.replace(/-?(?:PLAN|SUMMARY)(?:\.md)?$/i, '')).toLowerCase();
  return /^\d[\d.]*[a-z]?-/.test(key) ? key : `${phase}-${key || phase}`;
}

/** In the folder `03-checkout`, `03-checkout-02-SUMMARY.md` is `03-02-SUMMARY.md`. */
function withoutFolderName(name: string, folder: string): string {
  const rest = name.startsWith(folder) ? name.slice(folder.length) : '';
  return /^-\d+-(?:PLAN|SUMMARY)/i.test(rest) ? PHASE_FOLDER.exec(folder)?.[1] + rest : name;
}

function readFolder(tree: FileTree, path: string, key: string): PhaseFolder {
  const entries = tree.entries(path);
  const inner = entries.filter(({ name, kind }) => kind === 'folder' && /^plans$|^\d/i.test(name));
  const files = [path, ...inner.map(({ name }) => joinPath(path, name))].flatMap((folder) =>
    tree
      .entries(folder)
      .flatMap(({ name }) =>
        ABOUT_A_PLAN.test(name) ? [] : { folder, name, plain: withoutFolderName(name, baseName(path)) },
      ),
  );
  const plans = new Map<string, PlanFiles>();
  const isOfPhase = (stem: string): boolean => !stem.includes('-') && planKey(stem, key) === planKey('', key);
  const ofPhase = new Set<string>();
  for (const pattern of PLAN_NAMES)
    for (const { folder, name, plain } of files) {
      const numbered = (folder !== path && /^[\d.-]*\d/.exec(baseName(folder))?.[0]) || '';
      const { stem = numbered, part } = pattern.exec(plain)?.groups ?? {};
      if (!part) continue;
      if (isOfPhase(stem)) ofPhase.add(joinPath(folder, name));
      const own = planKey(stem, key);
      const id = /^\d.*-/.test(stem) ? stem : `${PHASE_FOLDER.exec(baseName(path))?.[1]}-${stem || 'PLAN'}`;
      plans.set(own, { id, key: own, [part.toLowerCase()]: joinPath(folder, name), ...plans.get(own) });
    }
  // One summary for the whole phase, `15-SUMMARY.md`, stands for those of its plans.
  const whole = plans.get(planKey('', key));
  const isOnlySummary = [...plans.values()].every((each) => each === whole || !each.summary);
  // Its key is also that of plan 15-15.
  if (whole && ofPhase.has(whole.summary ?? '') && !ofPhase.has(whole.plan ?? '') && plans.size > 1 && isOnlySummary) {
    if (!whole.plan) plans.delete(whole.key);
    for (const each of plans.values()) each.summary ??= whole.summary;
  }
  const verification = entries.findLast(({ name }) => /^(?:[\d.]+[a-z]?-)?VERIFICATION\.md$/i.test(name));
  return { path, key, plans: [...plans.values()], verification: verification && joinPath(path, verification.name) };
}

function milestoneIn(tree: FileTree, folder: string, name: string): Milestone {
  const find = (part: string): string | undefined => findEntry(tree, folder, name ? `${name}-${part}` : part);
  const phases = find('phases');
  const folders = (phases ? tree.entries(phases) : []).flatMap((entry) => {
    const number = entry.kind === 'folder' && PHASE_FOLDER.exec(entry.name)?.[1];
    return number ? readFolder(tree, joinPath(phases as string, entry.name), phaseId(number).key) : [];
  });
  return { name, requirements: find('REQUIREMENTS.md'), roadmap: find('ROADMAP.md'), folders };
}

export const liveMilestone = (tree: FileTree, root: string): Milestone => milestoneIn(tree, root, '');

export function closedMilestones(tree: FileTree, archive: string): Milestone[] {
  const names = new Set(tree.entries(archive).flatMap(({ name }) => MILESTONE_PART.exec(name)?.[1] ?? []));
  return [...names].map((name) => milestoneIn(tree, archive, name));
}

// Where BMAD keeps its documents: version 6 in `_bmad-output/`, and version 4 in `docs/`.
import { findEntry, walk } from '../../files/walk.js';
import { cached } from '../../model/collections.js';
import type { FileTree, FolderEntry } from '../../model/file-tree.js';
import { baseName, parentOf, relativePath } from '../../model/paths.js';

const STORY_FOLDERS = ['implementation-artifacts', 'sprint-artifacts', 'stories'];
const INSTALLED = ['.bmad-core', '.bmad', '_bmad'];
const OWN_HEADING = /^## Dev Agent Record/m;
const SPRINT_FILE = /^sprint-status[\w-]*\.ya?ml$/;
const IN_OUTPUT = /^.*\/_bmad-output(?=\/)/;
/** A project keeps much else in `docs/`. The name `_` stands for the folder itself. */
const IN_DOCS = /^.*\/docs(?=\/(?:_$|(?:prds?|epics?|stories|sprint-artifacts|sprint-status|\w+-artifacts)\b))/i;
const HISTORY = /^\.|^_?(?:archived?|archives|old|backups?|legacy|deprecated|research|_bmad)$/i;
/** These restate the PRD and the epics, or are put away. */
const REPORT =
  /(?<![a-z])(?:validation|report|review|retro|retrospective|proposal|context|tech-spec|summary|backup|old|archived?|superseded)(?![a-z])/i;
const STORY_NUMBER = String.raw`\d{1,3}[a-z]?(?:\.\d{1,3}){1,2}[a-z]?|\d{1,3}[a-z]?-\d{1,3}[a-z]?`;
const STORY_NAME = new RegExp(
  String.raw`^(?:spec-(?:epic-)?|[pv]\d-(?=\d+-\d))?(?:story[-_.]?)?(${STORY_NUMBER})(?![a-z\d])`,
  'i',
);
/** The build workflows write a spec in place of a story's file, and also for work outside the epics. An epic's has no tasks. */
const SPEC_NAME = /^((?:spec|tech-spec(?!-epic))-.+?)(?:\.md)?$/i;
const SIDE_STORY_NAME = /^(?!epic|spec|tech)([a-z]{1,6}-?\d{1,3}(?:[-.]\d{1,3})?)[-.](?!\d)/i;

export interface BmadFiles {
  prds: string[];
  epics: string[];
  stories: string[];
  sprints: string[];
}

/** `1.2` for `1-2-slug`, `1.2.story.md`, `story-1.2-slug.md` and `spec-1-2-slug.md`. */
export function storyNumberOf(name: string): string | undefined {
  return STORY_NAME.exec(name)?.[1]?.replace('-', '.');
}

/** Takes a path, or the name of a file or a story. */
export const isSpec = (path: string): boolean => SPEC_NAME.test(baseName(path));

/** Also for a story of a side series, such as `supp-1-slug`, and for a spec that has only a name. */
export function storyNameOf(name: string): string | undefined {
  return storyNumberOf(name) ?? (SIDE_STORY_NAME.exec(name) ?? SPEC_NAME.exec(name))?.[1];
}

const VERDICTS = new WeakMap<readonly FolderEntry[], boolean>();

/** Other teams have docs/stories too, so BMAD must have left a trace of its own. */
function isBmadDocs(docs: string, tree: FileTree): boolean {
  const has = (folder: string, name: string): boolean => findEntry(tree, folder, name) !== undefined;
  const isInstalled = INSTALLED.some((name) => has(parentOf(docs), name));
  const hasPrd = has(docs, 'prd.md') || has(docs, 'prd');
  if (isInstalled && hasPrd && !has(parentOf(docs), '_bmad-output')) return true;
  return STORY_FOLDERS.some((name) => {
    const folder = findEntry(tree, docs, name);
    const entries = folder ? tree.entries(folder) : [];
    const isOwn = ({ name: file }: FolderEntry): boolean =>
      SPRINT_FILE.test(file) || (/\.story\.md$/.test(file) && storyNumberOf(file) !== undefined);
    if (cached(VERDICTS, entries, () => entries.some(isOwn))) return true;
    const first = entries.find((entry) => storyNumberOf(entry.name));
    return (
      first !== undefined && (isInstalled || hasPrd || OWN_HEADING.test(String(tree.read(`${folder}/${first.name}`))))
    );
  });
}

export function rootOf(file: string, tree: FileTree): string | undefined {
  const output = IN_OUTPUT.exec(file)?.[0];
  if (output) return output;
  const docs = IN_DOCS.exec(file)?.[0];
  return docs && isBmadDocs(docs, tree) ? docs : undefined;
}

export function filesOf(root: string, tree: FileTree): BmadFiles {
  const files: BmadFiles = { prds: [], epics: [], stories: [], sprints: [] };
  const skip = (path: string): boolean => HISTORY.test(baseName(path));
  for (const path of walk(tree, root, { gitignore: false, skip, wanted: (file) => rootOf(file, tree) === root })) {
    const folders = relativePath(root, path).toLowerCase().split('/');
    const name = folders.pop() as string;
    const holder = folders.at(-1) ?? '';
    const isAmongStories = folders.some((folder) => STORY_FOLDERS.includes(folder));
    if (SPRINT_FILE.test(name) && !REPORT.test(name)) files.sprints.push(path);
    else if (!name.endsWith('.md')) continue;
    else if (isAmongStories && storyNameOf(name)) files.stories.push(path);
    else if (holder === 'prd' || holder === 'epics') files[holder === 'prd' ? 'prds' : 'epics'].push(path);
    else if (isAmongStories || REPORT.test(name)) continue;
    else if (/^prd\b|\bprd\.md$/.test(name)) files.prds.push(path);
    else if (/^epics?\b|\bepics\.md$/.test(name)) files.epics.push(path);
  }
  // A document stays beside its shards, and goes stale.
  const sharded = new Set([...files.prds, ...files.epics].map((path) => `${parentOf(path)}.md`.toLowerCase()));
  const isCurrent = (path: string): boolean => !sharded.has(path.toLowerCase()) && baseName(path) !== 'index.md';
  return { ...files, prds: files.prds.filter(isCurrent), epics: files.epics.filter(isCurrent) };
}

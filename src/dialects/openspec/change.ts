import { globMatcher } from '../../files/globs.js';
import { walk } from '../../files/walk.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import { Facts } from '../../model/facts.js';
import { baseName, parentOf, relativePath } from '../../model/paths.js';
import type { SourceFile } from '../../model/source.js';
import { emptyNotes, type Sourced, type Workspace } from '../../model/workspace.js';
import { workRecords } from '../../roles/status.js';
import { anchorOf } from '../reader/anchor.js';
import { openIn } from '../reader/feature-files.js';
import { accounted } from '../unread/index.js';
import { readDeltaFiles } from './delta-files.js';
import { type Metadata, type Schema, specChange, specFiles } from './facts.js';
import { SCENARIO_COVERAGE, specItems, titleLinks } from './items.js';
import { KINDS, REQUIREMENT, TASK, TASK_MEASURE } from './kinds.js';
import { isArchived, isHidden, type Layout, SPEC_FILE } from './layout.js';
import { linesIn } from './lines.js';
import { METADATA_FILE, readMetadata } from './metadata.js';
import { openSubtasks } from './open-subtasks.js';
import { schemaOf, TASKS_FILE } from './schema.js';
import { readTasks, type TaskList } from './tasks.js';
import { unseenWorkspace } from './unseen.js';

const PROPOSAL_FILE = 'proposal.md';
const SIGNS_OF_A_CHANGE = [PROPOSAL_FILE, TASKS_FILE, METADATA_FILE];

export interface TaskFiles extends TaskList {
  files: readonly Document[];
}

/** What a workflow built on OpenSpec does in its own way. */
export interface ChangeOptions {
  dialect: string;
  /** A file that makes the folder a change even before it has a document. */
  marker?: SourceFile;
  phase?: Sourced<number>;
  deltaIsOptional?: boolean;
  tasks?: TaskFiles;
  /** Further files that it reads from the change's folder. */
  names?: readonly string[];
}

/** The files that the schema tracks or, as in OpenSpec, tasks.md when there are none. */
function readTaskFiles(root: string, { tasks: pattern = TASKS_FILE }: Schema, reader: Reader): TaskFiles {
  const tracked =
    pattern === TASKS_FILE ? [] : walk(reader.tree, root, { gitignore: false, wanted: globMatcher(root, [pattern]) });
  const files =
    tracked.length > 0 ? tracked.map((path) => reader.markdown(path)) : [openIn(root, TASKS_FILE, reader) ?? []].flat();
  return { files, ...readTasks(files.flatMap((file) => linesIn(file))) };
}

/** One file of each change that lies below a folder, where OpenSpec sees none. */
function nestedChanges(root: string, reader: Reader): SourceFile[] {
  const wanted = (path: string): boolean => SIGNS_OF_A_CHANGE.includes(baseName(path)) && !isHidden(parentOf(path));
  const paths = walk(reader.tree, root, { gitignore: false, wanted });
  return [...new Map(paths.map((path) => [parentOf(path), path])).values()].map((path) => reader.plain(path));
}

export function readChange(
  root: string,
  layout: Layout,
  reader: Reader,
  options: ChangeOptions,
): Workspace | undefined {
  const { tree, settings } = reader;
  const open = (name: string): Document | undefined => openIn(root, name, reader);
  const [proposal, design] = [PROPOSAL_FILE, 'design.md'].map(open);
  const metadataFile = tree.kindOf(`${root}/${METADATA_FILE}`) ? reader.plain(`${root}/${METADATA_FILE}`) : undefined;
  const metadata: Metadata = metadataFile ? readMetadata(metadataFile) : { keys: [] };
  const schema = schemaOf(tree, layout.home, metadata.schema);
  const { files: taskFiles, groups, tasks } = options.tasks ?? readTaskFiles(root, schema, reader);
  const [taskFile] = taskFiles;

  const own = proposal ?? taskFile ?? design ?? options.marker ?? metadataFile;
  const nested = own || isArchived(layout) || tree.kindOf(`${root}/specs`) ? [] : nestedChanges(root, reader);
  if (nested.length > 0) {
    const meant = relativePath(parentOf(root), parentOf((nested[0] as SourceFile).path)).replaceAll('/', '-');
    return { ...unseenWorkspace(root, layout, 'change', nested, `changes/${meant}/`), dialect: options.dialect };
  }

  const notes = emptyNotes();
  const { firstDelta, ...specs } = readDeltaFiles(root, layout, reader, notes);
  const otherName = tree.entries(root).find(({ name, kind }) => kind === 'file' && /\.md$/i.test(name))?.name;
  const first = proposal ?? taskFile ?? firstDelta ?? own ?? (otherName && open(otherName));
  const anchor = first ? anchorOf(first) : specs.misplaced[0]?.span;
  if (!anchor) return undefined;

  const byDocuments = { value: taskFile ? 3 : specs.hasSpecFiles || design ? 2 : 1, source: 'documents' };
  const phase =
    settings.phase === undefined ? (options.phase ?? byDocuments) : { value: settings.phase, source: '--phase' };

  const wantsDelta = schema.hasDeltas && !metadata.skipSpecs && !options.deltaIsOptional;
  const lacksDelta = wantsDelta && !firstDelta && !specs.misplaced.some(({ isRefused }) => isRefused);
  const lacksTasks = phase.value >= 3 && tasks.length === 0 && !taskFiles.some(({ problem }) => problem);
  if (!proposal && schema.hasProposal) notes.missing.push({ name: PROPOSAL_FILE, phase: 1 });
  if (lacksDelta && !taskFile && settings.phase !== 1)
    notes.missing.push({ name: `specs/<capability>/${SPEC_FILE}`, phase: 2 });
  if (lacksTasks && schema.tasks && !(taskFile && schema.tracksReport)) {
    const checkbox = { en: `a "- [ ]" task in ${schema.tasks}`, zh: `${schema.tasks} 中的 "- [ ]" 任务` };
    notes.missing.push({
      name: taskFile ? checkbox : schema.tasks,
      phase: 3,
      withoutBoxes: taskFile && anchorOf(taskFile),
    });
  }

  const stated = specs.deltas.flatMap(({ file }) => specItems(file));
  // Some teams have an agent merge a change and report on it, in place of the archive command.
  const isClosedByAgent = settings.phase === undefined && tree.kindOf(`${root}/archive-report.md`) === 'file';
  const isMeasured = phase.value >= 3 && settings.config.thresholds[options.dialect]?.[TASK_MEASURE] !== undefined;
  const workspace: Workspace = {
    root,
    projectRoot: layout.projectRoot,
    dialect: options.dialect,
    anchor,
    phase,
    kinds: KINDS,
    items: [...stated, ...groups, ...tasks.map(({ item }) => item)],
    links: titleLinks(stated, tasks),
    expectations: isMeasured
      ? [{ from: REQUIREMENT, to: TASK, uncovered: 'warning' }, SCENARIO_COVERAGE]
      : [SCENARIO_COVERAGE],
    notes,
    severities: isClosedByAgent ? { 'spec/delta': 'note' } : undefined,
    handoffs: [],
    facts: new Facts()
      .provide(workRecords, () => openSubtasks(tasks))
      .provide(specFiles, () => specs.deltas.map(({ file }) => file))
      .provide(specChange, () => ({
        ...specs,
        metadata,
        schema,
        lacksTasks,
        needsDelta: lacksDelta && taskFile !== undefined,
        foreignTicks: options.tasks ? [] : tasks.flatMap(({ foreignTick }) => foreignTick ?? []),
      })),
  };
  return accounted(workspace, reader, {
    from: [...taskFiles, ...specs.deltas.map(({ file }) => reader.peek(file.anchor.file))],
    names: [TASKS_FILE, METADATA_FILE, ...(options.names ?? [])],
  });
}

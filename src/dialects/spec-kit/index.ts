import { groupBy } from '../../model/collections.js';
import type { Dialect, Reader } from '../../model/dialect.js';
import { baseName, parentOf } from '../../model/paths.js';
import type { Kind, Workspace } from '../../model/workspace.js';
import { parallelClaims, taskOrder } from '../../roles/task.js';
import { anchorOf } from '../reader/anchor.js';
import { severitiesAt, stageOf } from '../reader/feature-files.js';
import { type Definition, IdReader } from '../reader/index.js';
import { ROLE_RULES_OFF, roleFacts } from '../reader/role-facts.js';
import { accounted } from '../unread/index.js';
import { misnamedFeature } from '../unread/misnamed.js';
import { expectationsOf, MEASURES } from './expectations.js';
import { isInToolFolder, isSurelySpecKit, openFiles, projectRootOf, rootOf } from './files.js';
import { formatOf, KINDS } from './format.js';
import { CHECK, SCENARIO, STORY, TASK } from './ids.js';
import { withOpenApi } from './openapi.js';
import { claimsByFile, orderOf } from './parallel.js';
import { withoutResearched } from './research.js';
import { reusedIds, unreadRequirements } from './spec.js';

const NAMES = ['spec.md', 'tasks.md'];

/** Authors leave room between sections, or between all items, by starting on a round number. */
function blockStarts(definitions: readonly Definition[]): Set<number> {
  const starts = new Set<number>();
  const numbered = definitions.flatMap(({ passage, item }) =>
    item.sequence ? [{ list: passage.heading ? passage.section : passage.group, ...item.sequence }] : [],
  );
  for (const series of groupBy(numbered, (each) => each.series).values()) {
    series.sort((a, b) => a.number - b.number);
    series.forEach(({ list, number }, index) => {
      const before = series[index - 1];
      const skipped = number - (before?.number ?? 0) - 1;
      const opensList = !before || list !== before.list;
      const isRound = number % 10 === 0 ? opensList || skipped > 1 : number % 10 === 1 && opensList && skipped > 1;
      const isSparse = number % 5 === 0 && skipped === 4;
      // A feature may also go on from the numbers of the one before it.
      if (isRound || isSparse || (!before && skipped > 2)) starts.add(number);
    });
  }
  return starts;
}

function kindsOf(ids: IdReader, specified: readonly Definition[], tasks: readonly Definition[]): Kind[] {
  const byKind = groupBy([...specified, ...tasks], ({ item }) => item.kind);
  const names = new Set([...KINDS.map(({ name }) => name), ...byKind.keys()]);
  const kinds = [...names].map((name): Kind => {
    const kind = ids.vocabulary.kind(name);
    if (!kind.numbering) return kind;
    const starts = blockStarts(byKind.get(name) ?? []);
    const unknown = (name === TASK ? tasks : specified).length === 0;
    return { ...kind, unknown, numbering: { ...kind.numbering, startsBlock: (number) => starts.has(number) } };
  });
  return kinds.sort((a, b) => a.rank - b.rank);
}

function read(root: string, reader: Reader): Workspace | undefined {
  const { settings, tree } = reader;
  const { spec, plan, tasks: taskList, checklists, supporting } = openFiles(root, reader);
  const first = spec ?? plan ?? taskList;
  const place = { root, projectRoot: projectRootOf(root, tree), dialect: specKit.name };
  if (!first) return misnamedFeature(place, NAMES, reader);
  const ids = new IdReader(
    formatOf({ name: baseName(root), others: tree.entries(parentOf(root)).map(({ name }) => name) }),
  );
  const specPage =
    spec && ids.addDocument(spec, { defines: (kind) => kind !== TASK && kind !== CHECK, onlyMentions: true });
  const specified = ids.definitionsIn(spec);
  if (specified.length === 0 && !reader.named && !isSurelySpecKit(root, tree)) return undefined;
  if (plan) ids.addDocument(plan, { defines: () => false, onlyMentions: true });
  if (taskList) ids.addDocument(taskList, { defines: (kind) => kind === TASK });
  for (const document of checklists)
    ids.addDocument(document, { defines: (kind) => kind === CHECK, onlyMentions: true, isAside: true });
  for (const document of supporting)
    ids.addDocument(document, { defines: () => false, onlyMentions: true, isAside: true });
  const links = ids.link();

  const tasks = ids.definitionsIn(taskList);
  const kinds = kindsOf(ids, specified, tasks);
  const documents = [
    { name: 'spec.md', document: spec, expected: [STORY, 'FR'], isSpec: true },
    { name: 'plan.md', document: plan },
    { name: 'tasks.md', document: taskList, expected: ['task'] },
  ];
  // Beside a spec in free text, the tasks are sorted into stories of their own.
  const isFreeText = spec?.blocks.some(({ type }) => type === 'paragraph' || type === 'list');
  const intoSpec = isFreeText ? links.filter(({ kind }) => kind !== STORY) : links;
  const { phase, notes } = stageOf(documents, { ids, kinds, links: intoSpec }, settings.phase);
  notes.openQuestions = withoutResearched(notes.openQuestions, plan, supporting);
  const configured = Object.keys(settings.config.thresholds[specKit.name] ?? {});
  const workspace: Workspace = {
    ...place,
    anchor: anchorOf(first),
    phase,
    kinds,
    items: ids.index.items,
    links,
    expectations: tasks.length > 0 && phase.value >= 3 ? expectationsOf(tasks, ids.index, links, configured) : [],
    notes,
    severities: severitiesAt(root),
    failsOnlyGates: isInToolFolder(root),
    handoffs: [],
    facts: roleFacts(ids, links)
      .provide(parallelClaims, () => claimsByFile(tasks, links))
      .provide(taskOrder, () => orderOf(tasks)),
  };
  return accounted(withOpenApi(workspace, reader), reader, {
    from: ids,
    names: NAMES,
    own: specPage && [
      ...unreadRequirements(
        specPage,
        specified.map(({ item }) => item),
      ),
      ...ids.documents.slice(0, 1).flatMap(reusedIds),
    ],
  });
}

export const specKit: Dialect = {
  name: 'spec-kit',
  rootOf,
  read,
  kinds: KINDS,
  measures: [...MEASURES, `${SCENARIO}->test`],
  severities: ROLE_RULES_OFF,
};

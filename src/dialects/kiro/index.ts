import type { Dialect, Reader } from '../../model/dialect.js';
import type { Item, Link } from '../../model/item.js';
import { baseName } from '../../model/paths.js';
import type { Expectation, Workspace } from '../../model/workspace.js';
import { taskOrder } from '../../roles/task.js';
import { anchorOf } from '../reader/anchor.js';
import { coversAmong } from '../reader/cover.js';
import { echoTest } from '../reader/echo.js';
import { isInOwnScheme, openDocument, type PhaseDocument, severitiesAt, stageOf } from '../reader/feature-files.js';
import { IdReader } from '../reader/index.js';
import type { Page } from '../reader/page.js';
import { ROLE_RULES_OFF, roleFacts } from '../reader/role-facts.js';
import { accounted } from '../unread/index.js';
import { misnamedFeature } from '../unread/misnamed.js';
import { setBugfixAside } from './bugfix.js';
import { joinedCriteria, strayCriteria } from './criteria.js';
import { isDesignFirst, isInKiro, projectRootOf, rootOf } from './files.js';
import { formatOf, KINDS } from './format.js';
import { numberingOf } from './requirements.js';
import { excuseOwnSeries } from './unknown.js';
import { orderOf, waveLinks } from './waves.js';

const UPSTREAM = ['requirement', 'criterion'];

const seriesOf = ({ key }: Pick<Item, 'key'>): string => /^\D*/.exec(key)?.[0] ?? '';

/** `links` are those of tasks.md. With `figuresOnly`, no uncovered item is named. */
function expectationsOf(ids: IdReader, links: readonly Link[], figuresOnly: boolean): Expectation[] {
  const { index } = ids;
  const cited = links.filter((link) => UPSTREAM.includes(link.kind) && !link.from?.retired && index.find(link));
  // Constraints and assumptions have series of their own, which need tasks only if the authors give some of them one.
  const series = new Set(['', ...cited.map(seriesOf)]);
  const shared = {
    to: 'task',
    coversOf: coversAmong(cited, index),
    appliesTo: (item: Item): boolean => series.has(seriesOf(item)),
    remedy: {
      en: 'cite it in the _Requirements:_ line of the task that does the work, or add that task',
      zh: '在完成它的任务的 _需求:_ 一行中引用它，或补上该任务',
    },
  };
  const isQuiet = figuresOnly || cited.length === 0;
  // Where tasks seldom cite, or all are done, a missing citation says little of the work.
  const citing = new Set(cited.map(({ from }) => from));
  const tasks = index.ofKind('task');
  const saysLittle =
    citing.size * 4 < tasks.length || tasks.every(({ done, optional, retired }) => done || optional || retired);
  const isEchoed = echoTest(ids);
  const isSettled = (item: Item): boolean =>
    saysLittle || seriesOf(item) !== '' || /✅|\bIMPLEMENTED\b/.test(item.title) || isEchoed(item);
  return [
    { ...shared, from: 'requirement', uncovered: isQuiet ? 'figure' : 'warning', isSettled },
    { ...shared, from: 'criterion', uncovered: isQuiet ? 'figure' : 'note' },
  ];
}

function read(root: string, reader: Reader): Workspace | undefined {
  const open = (name: string): PhaseDocument => ({ name, document: openDocument(root, name, reader) });
  const spec = { ...open('requirements.md'), expected: ['requirement'], isSpec: true };
  const bugfix = openDocument(root, 'bugfix.md', reader);
  spec.document ??= bugfix;
  const [design, plan] = [open('design.md'), { ...open('tasks.md'), expected: ['task'] }];
  const first = spec.document ?? design.document ?? plan.document;
  const place = { root, projectRoot: projectRootOf(root), dialect: kiro.name };
  if (!first) return misnamedFeature(place, ['requirements.md', 'tasks.md'], reader);
  if (!isInKiro(root) && isInOwnScheme(first.path, reader)) return undefined;

  let specPage: Page | undefined;
  const ids = new IdReader(formatOf(() => specPage));
  if (spec.document) specPage = ids.addDocument(spec.document, { defines: (kind) => UPSTREAM.includes(kind) });
  if (design.document) ids.addDocument(design.document, { defines: (kind) => kind === 'property' });
  if (plan.document) ids.addDocument(plan.document, { defines: (kind) => kind === 'task' });
  const links = ids.link().concat(plan.document ? waveLinks(plan.document, ids) : []);
  const setAside = bugfix && bugfix !== spec.document ? setBugfixAside(bugfix, links, ids.index) : [];
  excuseOwnSeries(ids);

  const present = ids.index.kinds;
  const { guessed } = numberingOf(specPage);
  const home = spec.document ? baseName(spec.document.path) : spec.name;
  const kinds = KINDS.map((kind) =>
    UPSTREAM.includes(kind.name)
      ? { ...kind, home, unknown: !present.includes('requirement'), numbering: guessed ? undefined : kind.numbering }
      : { ...kind, unknown: !present.includes(kind.name) },
  );
  const order = isDesignFirst(root, reader.tree) ? [design, spec, plan] : [spec, design, plan];
  const { phase, notes } = stageOf(order, { ids, kinds, links }, reader.settings.phase);
  const tasks = ids.index.ofKind('task');
  // A list that starts past 1 holds only the latest increment; the tasks for earlier requirements are gone.
  const isIncrement = Number.parseInt(tasks.find(({ sequence }) => sequence)?.id ?? '', 10) > 2;
  const inTasks = links.filter(({ span }) => span.file === plan.document?.path);
  const workspace: Workspace = {
    ...place,
    anchor: anchorOf(first),
    phase,
    kinds,
    items: ids.index.items,
    links,
    expectations: phase.value >= 3 && tasks.length > 0 ? expectationsOf(ids, inTasks, isIncrement || guessed) : [],
    notes,
    severities: severitiesAt(root),
    failsOnlyGates: !isInKiro(root),
    handoffs: [],
    facts: roleFacts(ids, links).provide(taskOrder, () => plan.document && orderOf(plan.document, ids)),
  };
  return accounted(workspace, reader, {
    from: ids,
    own: [
      ...(specPage && present.includes('requirement')
        ? [...strayCriteria(specPage, ids.index), ...joinedCriteria(specPage)]
        : []),
      ...setAside,
    ],
    names: ['requirements.md', 'bugfix.md', 'tasks.md'],
  });
}

export const kiro: Dialect = {
  name: 'kiro',
  rootOf,
  supersedes: ['spec-kit'],
  read,
  kinds: KINDS,
  measures: ['requirement->task', 'criterion->task'],
  severities: ROLE_RULES_OFF,
};

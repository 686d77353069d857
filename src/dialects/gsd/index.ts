import { isTicked } from '../../lexicon/states.js';
import type { Dialect, Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import type { Field, Link } from '../../model/item.js';
import { baseName, joinPath } from '../../model/paths.js';
import { type DocumentNotes, emptyNotes, type Workspace } from '../../model/workspace.js';
import { writtenMatrix } from '../../roles/matrix.js';
import { citedFiles, isShelved } from '../../roles/sources.js';
import { hasUnplannedWork, statedTotals, workRecords } from '../../roles/status.js';
import { parallelClaims, taskDetails, taskOrder } from '../../roles/task.js';
import { anchorOf } from '../reader/anchor.js';
import { openIn, phaseAt } from '../reader/feature-files.js';
import type { ItemIndex } from '../reader/item-index.js';
import { findPlaceholders } from '../reader/placeholders.js';
import { ROLE_RULES_OFF } from '../reader/role-facts.js';
import { accounted } from '../unread/index.js';
import { expectationsOf, MEASURES, misplacedIn } from './expectations.js';
import { closedMilestones, isArchive, liveMilestone, planKey, projectRootOf, rootOf } from './files.js';
import { KINDS } from './format.js';
import { type Planning, readMilestone } from './milestone.js';
import { orderOf } from './order.js';
import { claimsByWave, contextOf, detailsOfPlan, unreadIn } from './plans.js';
import { Shelf } from './shelf.js';
import { hasUnplannedPhase, worksOf } from './status.js';
import { totalsOf } from './totals.js';

/** The documents that plans cite, and the files of ticked plans in phases whose other files are kept. */
function filesCited({ plans, phases, milestone }: Planning, shelf: Shelf): Field[] {
  const planned = new Set(plans.map(({ key }) => key));
  const isExcused = ({ text }: Field): boolean => {
    const name = baseName(text);
    // A plan that is yet to run has no summary, and closing a milestone renames its requirements and its roadmap.
    if (/SUMMARY\.md$/i.test(name)) return planned.has(planKey(name, ''));
    return /(?:REQUIREMENTS|ROADMAP)\.md$/i.test(name) && shelf.closed.length > 0;
  };
  const listed = milestone.folders.flatMap(({ key, plans: own }) =>
    own.some(({ plan }) => plan) && !shelf.isPast(key) ? (phases.get(key)?.listed ?? []) : [],
  );
  return [
    ...plans
      .flatMap((plan) => (shelf.isClosed(plan.folder.key) ? [] : contextOf(plan, shelf.isPast(plan.folder.key))))
      .filter((file) => !isExcused(file)),
    ...listed.flatMap(({ key, box, file }) => (file && isTicked(box) && !planned.has(key) ? file : [])),
  ];
}

/** Without a gate nothing is missing: closing a milestone takes the requirements away, and phases are planned in turn. */
function missingAt(gate: number, { milestone, phases }: Planning, shelf: Shelf): DocumentNotes['missing'] {
  const folders = new Map(milestone.folders.map((folder) => [folder.key, folder]));
  const missing: DocumentNotes['missing'] = [];
  if (!milestone.requirements && shelf.closed.length === 0) missing.push({ name: 'REQUIREMENTS.md', phase: 1 });
  if (!milestone.roadmap) missing.push({ name: 'ROADMAP.md', phase: 2 });
  for (const key of [...phases.keys()].filter((each) => !shelf.isPast(each))) {
    const folder = folders.get(key);
    if (!folder?.plans.length)
      missing.push({ name: { en: `a plan for phase ${key}`, zh: `阶段 ${key} 的计划` }, phase: 3 });
    else if (!folder.verification)
      missing.push({ name: { en: `the verification of phase ${key}`, zh: `阶段 ${key} 的验证报告` }, phase: 5 });
  }
  return missing.filter(({ phase }) => phase <= gate);
}

/** A finished plan may be of a milestone whose requirements were written over, as a shipped phase or a lost prefix shows. */
function excuseHistory({ ids: { index }, links, plans }: Planning, shelf: Shelf): void {
  const prefixOf = ({ key }: Pick<Link, 'key'>): string => key.slice(0, key.lastIndexOf('-'));
  const prefixes = new Set([...index.ofKind('requirement'), ...index.ofKind('plan')].map(prefixOf));
  const shipped = new Set(plans.filter(({ folder }) => shelf.isPast(folder.key)).map(({ document }) => document.path));
  for (const link of links) {
    const isGone = link.kind !== 'phase' && !prefixes.has(prefixOf(link)) && link.from?.done !== false;
    const isOfThePast = isGone || shipped.has(link.span.file);
    if (!index.find(link) && (shelf.holds(link) || isOfThePast)) link.strength = 'tentative';
    else if (link.kind === 'requirement' && !prefixes.has(prefixOf(link))) link.cause = prefixOf(link);
  }
}

/** Two milestones may each have had a phase 9. Nobody renumbers plans that have been carried out. */
function repeatsOnlyHistory(index: ItemIndex): boolean {
  return index.items.every((item) => index.find(item) === item || (item.kind === 'plan' && item.done));
}

function readLive(root: string, reader: Reader): Workspace | undefined {
  const { tree, settings } = reader;
  const planning = readMilestone(liveMilestone(tree, root), reader);
  const { ids, requirements, roadmap, plans, phases, links } = planning;
  const state = openIn(root, 'STATE.md', reader);
  const first = (roadmap ?? requirements)?.document ?? state ?? openIn(root, 'PROJECT.md', reader);
  if (!first) return undefined;
  const shelf = new Shelf(planning, closedMilestones(tree, joinPath(root, 'milestones')), reader);
  excuseHistory(planning, shelf);
  const works = worksOf(planning, shelf, reader);
  const details = new Map(plans.map((plan) => [plan.item, detailsOfPlan(plan)]));
  const present = ids.index.kinds;
  const gate = settings.phase;
  const phase = phaseAt(gate, plans.length > 0 ? 3 : roadmap ? 2 : 1);
  const isEmpty = (kind: string): boolean => !present.includes(kind) && shelf.closed.length === 0;
  const workspace: Workspace = {
    root,
    projectRoot: projectRootOf(root),
    dialect: gsd.name,
    anchor: anchorOf(first),
    phase,
    kinds: KINDS.map((kind) => ({ ...kind, unknown: !present.includes(kind.name) })),
    items: ids.index.items,
    links,
    expectations: phase.value >= 2 && phases.size > 0 ? expectationsOf(planning, shelf) : [],
    notes: {
      ...emptyNotes(),
      missing: gate === undefined ? [] : missingAt(gate, planning, shelf),
      empty: (
        [
          [requirements, 'requirement'],
          [roadmap, 'phase'],
        ] as const
      ).flatMap(([page, kind]) =>
        page && !page.document.problem && isEmpty(kind)
          ? { span: anchorOf(page.document), expected: [kind], isStub: true }
          : [],
      ),
      placeholders: requirements ? findPlaceholders(requirements.document) : [],
      wideRanges: ids.scanner.ranges.tooWide,
    },
    severities: gate === undefined && repeatsOnlyHistory(ids.index) ? { 'id/duplicate': 'note' } : undefined,
    handoffs: [],
    facts: new Facts()
      .provide(workRecords, () => works)
      .provide(hasUnplannedWork, () => hasUnplannedPhase(planning, shelf))
      .provide(statedTotals, () => totalsOf(planning, shelf, state))
      .provide(taskDetails, () => details)
      .provide(taskOrder, () => orderOf(planning, details))
      .provide(parallelClaims, () => claimsByWave(details))
      .provide(citedFiles, () => filesCited(planning, shelf))
      .provide(isShelved, () => shelf.holds)
      .provide(writtenMatrix, () => ({
        isMissing: false,
        listing: [],
        ranges: [],
        rows: [],
        figures: [],
        misplaced: misplacedIn(planning),
      })),
  };
  return accounted(workspace, reader, { from: ids, own: plans.flatMap((plan) => unreadIn(plan, ids.scanner)) });
}

/** History can be traced, and is not judged. Each milestone has IDs of its own. */
function readArchive(root: string, reader: Reader): Workspace | undefined {
  const read = closedMilestones(reader.tree, root).map((milestone) => readMilestone(milestone, reader));
  for (const { ids, links, milestone } of read) {
    for (const link of links) if (!ids.index.find(link)) link.strength = 'tentative';
    for (const each of [...ids.index.items, ...links]) each.key = `${milestone.name}/${each.key}`;
  }
  const first = read.flatMap(({ ids }) => ids.documents)[0];
  return (
    first && {
      root,
      projectRoot: projectRootOf(root),
      dialect: gsd.name,
      anchor: anchorOf(first.page.document),
      kinds: KINDS,
      items: read.flatMap(({ ids }) => ids.index.items),
      links: read.flatMap(({ links }) => links),
      expectations: [],
      notes: emptyNotes(),
      handoffs: [],
      severities: { 'id/duplicate': 'off', 'task/cycle': 'off', 'claim/file': 'off' },
      facts: new Facts(),
    }
  );
}

export const gsd: Dialect = {
  name: 'gsd',
  rootOf,
  isArchive,
  read: (root, reader) =>
    !isArchive(root) ? readLive(root, reader) : reader.named ? readArchive(root, reader) : undefined,
  kinds: KINDS,
  measures: MEASURES,
  severities: {
    ...ROLE_RULES_OFF,
    'matrix/stale': 'warning',
    'task/order': 'warning',
    'id/undefined': 'gate',
    'id/duplicate': 'gate',
  },
};

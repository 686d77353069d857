// Reads the requirements, the roadmap and the plans of one milestone, and the links between them.
import { groupBy } from '../../model/collections.js';
import type { Reader } from '../../model/dialect.js';
import type { Field, Item, Link, LinkStrength } from '../../model/item.js';
import { type Citation, linkOf } from '../reader/id-scanner.js';
import { IdReader } from '../reader/index.js';
import type { Page } from '../reader/page.js';
import { type Milestone, planKey } from './files.js';
import { FORMAT } from './format.js';
import { type Plan, readPlan } from './plans.js';
import { phasesIn, type RoadmapPhase, readRoadmap, readTraceTable, type TraceRow } from './roadmap.js';

const PLAN_NUMBER = /^\d[\d.]*[a-z]?-\d+[a-z]?(?:-PLAN(?:\.md)?)?$/i;

export interface Planning {
  ids: IdReader;
  milestone: Milestone;
  requirements?: Page;
  roadmap?: Page;
  phases: ReadonlyMap<string, RoadmapPhase>;
  rows: readonly TraceRow[];
  plans: readonly Plan[];
  links: Link[];
  /** The keys of the requirements that a phase puts off by name. */
  deferred: ReadonlySet<string>;
}

/** What a phase depends on is often prose, in which a bare number may be anything. */
function linksOfPhase({ item, fields, listed }: RoadmapPhase, page: Page): Link[] {
  const { document, scanner } = page;
  const [requirements, awaited] = [fields.get('requirements'), fields.get('depends_on')];
  const link = (citation: Citation, strength: LinkStrength): Link => linkOf(document.path, citation, strength, item);
  return [
    ...(requirements ? scanner.scan(document, requirements, true) : []).map((each) => link(each, 'declared')),
    ...(awaited ? phasesIn(page, awaited) : [])
      .filter(({ id }) => id.key !== item.key)
      .map((each) => ({ ...link(each, 'mention'), dependency: true })),
    ...listed.map(({ key, id }) => link({ ...id, id: { kind: 'plan', id: id.text, key } }, 'tentative')),
  ];
}

function linksOfPlan({ item, document, folder, list }: Plan, { scanner }: IdReader, phase: Item | undefined): Link[] {
  const awaited = (field: Field): Link => {
    const id = { kind: 'plan', id: field.text, key: planKey(field.text, folder.key) };
    const strength = PLAN_NUMBER.test(field.text) ? 'declared' : 'tentative';
    return { ...linkOf(document.path, { ...field, id }, strength, item), dependency: true };
  };
  // Front matter is not part of the visible text.
  const source = { path: document.path, visible: document.text };
  return [
    ...list('requirements')
      .flatMap((field) => scanner.scan(source, field, true))
      .map((citation) => linkOf(document.path, citation, 'declared', item)),
    ...list('depends_on')
      .map(awaited)
      .filter(({ key }) => key !== item.key),
    ...list('phase').flatMap((field) =>
      phase ? linkOf(document.path, { ...field, id: phase }, 'declared', item) : [],
    ),
  ];
}

export function readMilestone(milestone: Milestone, reader: Reader): Planning {
  const ids = new IdReader(FORMAT);
  const open = (path: string | undefined, kind: string): Page | undefined =>
    path ? ids.addDocument(reader.markdown(path), { defines: (each) => each === kind, onlyMentions: true }) : undefined;
  const requirements = open(milestone.requirements, 'requirement');
  const roadmap = open(milestone.roadmap, 'phase');
  const plans = milestone.folders.flatMap((folder) =>
    folder.plans.flatMap((files) => (files.plan ? readPlan(files, files.plan, folder, reader) : [])),
  );
  for (const { item, document } of plans) {
    ids.addItem(item);
    ids.addDocument(document, { defines: () => false, onlyMentions: true, isAside: true });
  }
  const phases = roadmap ? readRoadmap(roadmap, ids.index) : new Map<string, RoadmapPhase>();
  const rows = requirements ? readTraceTable(requirements, ids.index) : [];
  const stated = [
    ...[...phases.values()].flatMap((phase) => linksOfPhase(phase, roadmap as Page)),
    ...plans.flatMap((plan) => linksOfPlan(plan, ids, phases.get(plan.folder.key)?.item)),
    ...rows.flatMap((row) =>
      row.requirements.flatMap((from) =>
        row.phases.map((phase) => linkOf(milestone.requirements as string, phase, 'tentative', from)),
      ),
    ),
  ];
  // A plan's file may have a slug after its number, which those that name it leave out.
  const byNumber = groupBy(plans, ({ key }) => /^[^-]+-\d+[a-z]?(?=-)/.exec(key)?.[0]);
  for (const link of stated) {
    const [plan, rival] = (link.kind === 'plan' && !ids.index.find(link) && byNumber.get(link.key)) || [];
    if (plan && !rival) link.key = plan.key;
  }
  const placeOf = ({ span, key }: Link): string => `${span.file} ${span.start} ${key}`;
  const taken = new Set(stated.map(placeOf));
  const links = [...stated, ...ids.link().filter((link) => !taken.has(placeOf(link)))];
  const deferred = new Set(
    [...phases.values()].flatMap(({ fields }) => {
      const field = fields.get('deferred');
      return field && roadmap ? ids.scanner.scan(roadmap.document, field, true).map(({ id }) => id.key) : [];
    }),
  );
  return { deferred, ids, milestone, requirements, roadmap, phases, rows, plans, links };
}

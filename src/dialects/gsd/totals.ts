// The counts that GSD writes down: of requirements, of each phase's plans, and in STATE.md of finished plans.

import { isTicked, stageStateOf } from '../../lexicon/states.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Localized } from '../../model/language.js';
import { spanIn } from '../../model/span.js';
import type { StatedTotal } from '../../roles/status.js';
import { entriesIn, entryNamed } from '../../yaml/entries.js';
import { sectionsOf } from '../reader/passages.js';
import { frontMatterOf } from '../reader/records.js';
import type { PhaseFolder, PlanFiles } from './files.js';
import type { Planning } from './milestone.js';
import type { ListedPlan } from './roadmap.js';
import type { Shelf } from './shelf.js';

/** "- v1 requirements: 18 total". */
const REQUIREMENT_TOTAL = /(?<=^- [^:\n]{0,20}requirements[* ]{0,3}:[* ]{0,3})\d{1,5}(?= total)/gim;
const FRACTION = /^(\d{1,4})\/(\d{1,4})(?![\d/+])/;

function total(file: string, start: number, digits: string, counted: number[], of: Localized): StatedTotal {
  return { span: spanIn(file, { start, end: start + digits.length }), stated: Number(digits), counted, of };
}

/** A total may be that of one release, which has a section of its own. */
function requirementTotals({ ids, requirements }: Planning): StatedTotal[] {
  const defined = ids.definitionsIn(requirements?.document);
  if (!requirements || defined.length === 0) return [];
  const releases = groupBy(defined, ({ passage }) => sectionsOf(passage).find(({ heading }) => heading?.depth === 2));
  const due = defined.filter(({ item }) => !item.optional && !item.retired);
  const counted = [due, defined, ...releases.values()].map(({ length }) => length);
  const { path, visible } = requirements.document;
  const stated = [...visible.matchAll(REQUIREMENT_TOTAL)];
  // Several totals that add up are those of the parts.
  if (stated.length > 1 && counted.includes(stated.reduce((sum, [digits]) => sum + Number(digits), 0))) return [];
  return stated
    .slice(0, 1)
    .map(({ 0: digits, index }) => total(path, index, digits, counted, { en: 'requirements', zh: '需求' }));
}

/** A summary such as 03-01-FIX-SUMMARY.md is of no plan. One whose plan has been cleared away still is. */
const isPlan = ({ key, plan }: PlanFiles): boolean => plan !== undefined || /^[^-]+-\d+[a-z]?$/.test(key);
/** Some of its files are not kept, so it may have had more plans than it shows. */
const isThinned = ({ plans }: PhaseFolder): boolean => plans.some((each) => isPlan(each) && !each.plan);

/** The ways to count a phase's finished plans: by summaries, by plan files that have one, and by ticks that go further. */
function finishedIn({ plans }: PhaseFolder, listed: readonly ListedPlan[] = []): number[] {
  const summarised = plans.filter((each) => isPlan(each) && each.summary);
  const ticked = listed.filter(({ box }) => isTicked(box));
  const withFile = summarised.filter(({ plan }) => plan);
  return [summarised.length, withFile.length || summarised.length, Math.max(ticked.length, summarised.length)];
}

function planTotals({ milestone, phases }: Planning, shelf: Shelf): StatedTotal[] {
  return milestone.folders.flatMap((folder) => {
    const { item, box, status, counts = [], listed = [] } = phases.get(folder.key) ?? {};
    const plans = folder.plans.filter(isPlan);
    if (!item || plans.length === 0 || shelf.isPast(folder.key)) return [];
    // A row that is still open beside a ticked phase is status/conflict's.
    if (isTicked(box?.mark) && stageStateOf(status?.text) === 'open') return [];
    // So is a ticked phase with a plan that has no summary.
    if (isTicked(box?.mark) && plans.some(({ summary }) => !summary)) return [];
    const finished = finishedIn(folder, listed);
    // A summary may be written at a checkpoint, before its plan is finished and ticked.
    const ticked = listed.filter((line) => isTicked(line.box)).length;
    if (ticked > 0 && !isTicked(box?.mark)) finished.push(ticked);
    const all = [
      Math.max(plans.length, listed.length),
      plans.length,
      plans.filter(({ key }) => /^[^-]+-\d+$/.test(key)).length || plans.length,
      plans.filter(({ plan }) => plan).length || plans.length,
    ];
    return counts.flatMap(({ file, start, text }) => {
      const [, done, of] = FRACTION.exec(text) ?? [];
      if (!done || !of) return [];
      const both = [
        total(file, start + done.length + 1, of, all, {
          en: `plans in phase ${item.id}`,
          zh: `阶段 ${item.id} 的计划`,
        }),
        total(file, start, done, finished, {
          en: `finished plans in phase ${item.id}`,
          zh: `阶段 ${item.id} 已完成的计划`,
        }),
      ];
      const isWrong = ({ stated, counted }: StatedTotal): boolean =>
        !counted.includes(stated) && !(isThinned(folder) && stated > (counted[0] ?? 0));
      // One stale count is one finding.
      return both.filter(isWrong).slice(-1);
    });
  });
}

/** STATE.md counts the current milestone or the whole project, and so the last few phases. */
function stateTotals({ milestone, phases }: Planning, shelf: Shelf, state: Document): StatedTotal[] {
  const progress = entryNamed(frontMatterOf(state), 'progress');
  const stated = progress && entryNamed(entriesIn(state.text, progress.below), 'completed_plans')?.value;
  const digits = stated ? state.text.slice(stated.start, stated.end) : '';
  const live = milestone.folders.filter(({ key }) => !shelf.isClosed(key));
  const folders = [...shelf.closed.flatMap((each) => each.folders), ...live];
  const kept = new Set(folders.map(({ key }) => key));
  // Where the folder of a finished phase has been cleared away, there is nothing to count.
  const isWhole = [...phases].every(([key, { box }]) => kept.has(key) || !isTicked(box?.mark));
  if (!stated || !/^\d+$/.test(digits) || folders.length === 0 || !isWhole || live.some(isThinned)) return [];
  const counts = folders.toReversed().map((folder) => finishedIn(folder, phases.get(folder.key)?.listed));
  const sums = [0, 1, 2].flatMap((way) => {
    const running = [0];
    for (const count of counts) running.push((running.at(-1) ?? 0) + (count[way] ?? 0));
    return running;
  });
  const [latest = 0, whole = 0] = [
    sums[live.length || (shelf.closed.at(-1)?.folders.length ?? 0)],
    sums[folders.length],
  ];
  const counted = [Number(digits) * 2 > latest + whole ? whole : latest, ...sums];
  return [total(state.path, stated.start, digits, counted, { en: 'finished plans', zh: '已完成的计划' })];
}

export function totalsOf(planning: Planning, shelf: Shelf, state: Document | undefined): StatedTotal[] {
  const { folders } = planning.milestone;
  // Where two milestones' folders have the same numbers, nobody can say whose plans are counted.
  if (new Set(folders.map(({ key }) => key)).size < folders.length) return requirementTotals(planning);
  return [
    ...requirementTotals(planning),
    ...planTotals(planning, shelf),
    ...(state ? stateTotals(planning, shelf, state) : []),
  ];
}

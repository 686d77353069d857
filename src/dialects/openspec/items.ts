import { cached } from '../../model/collections.js';
import type { Field, Item, Link } from '../../model/item.js';
import type { Expectation } from '../../model/workspace.js';
import type { Requirement, SpecFile } from './facts.js';
import { REQUIREMENT, SCENARIO } from './kinds.js';
import { spanOf } from './lines.js';
import type { TaskLine } from './tasks.js';

function requirementItem(title: Field, key: string, operation: string | undefined): Item {
  const fields = new Map(operation ? [['operation', { ...title, text: operation }]] : []);
  const span = spanOf(title);
  return { kind: REQUIREMENT, id: title.text, key, span, block: span, title: title.text, fields };
}

/** Two scenarios of one requirement may share a name. */
function scenarioItems({ scenarios }: Requirement, parent: Item, seen: Map<string, { count: number }>): Item[] {
  return scenarios.map(({ name, block }) => {
    const key = `${parent.key}\n${name.text}`;
    const count = ++cached(seen, key, () => ({ count: 0 })).count;
    const span = spanOf(name);
    return {
      kind: SCENARIO,
      id: name.text,
      key: `${key}\n${count}`,
      span,
      block,
      title: name.text,
      fields: new Map(),
      parent,
    };
  });
}

/** A title twice in one section is a duplicate. In two sections it is a contradiction, so each section has its own keys. */
export function specItems({ capability, requirements, removals, renames }: SpecFile): Item[] {
  const keyOf = (title: Field, section = ''): string => `${capability}\n${section}\n${title.text}`;
  const seen = new Map<string, { count: number }>();
  const titles = new Set<string>();
  const stated = requirements.flatMap((requirement, index) => {
    const { title, block, operation, strayUnder, unlabelled, pastedAs } = requirement;
    // A pasted delta repeats titles by its nature, and is reported as a whole.
    const isNoDuplicate = strayUnder || unlabelled || (pastedAs && titles.has(title.text));
    titles.add(title.text);
    const section = isNoDuplicate ? `${index}` : operation;
    const item = { ...requirementItem(title, keyOf(title, section), operation), block };
    return [item, ...scenarioItems(requirement, item, seen)];
  });
  const removed = removals.map((title) => ({
    ...requirementItem(title, keyOf(title, 'REMOVED'), 'REMOVED'),
    retired: true,
  }));
  const renamed = renames.flatMap(({ from, to }) => {
    if (!from || !to || titles.has(to.text)) return [];
    titles.add(to.text);
    return requirementItem(to, keyOf(to, 'RENAMED'), 'RENAMED');
  });
  return [...stated, ...removed, ...renamed];
}

/** Only a figure: `spec/no-scenario` names each requirement that has none. */
export const SCENARIO_COVERAGE: Expectation = {
  from: REQUIREMENT,
  to: SCENARIO,
  uncovered: 'figure',
  appliesTo: ({ fields }) => !['RENAMED', 'REMOVED'].includes(fields.get('operation')?.text ?? ''),
  coversOf: (requirement, graph) => graph.children(requirement),
};

const PREFIX = 2;
const LONGEST_TITLE = 200;
const SEARCHED_LENGTH = 2000;
const isWordCharacter = (character = ''): boolean => /\w/.test(character);
const lowerAscii = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** A link wherever a task's line holds a requirement's whole title. */
export function titleLinks(items: readonly Item[], tasks: readonly TaskLine[]): Link[] {
  const byTitle = new Map<string, Item>();
  const lengths = new Map<string, Set<number>>();
  for (const item of items) {
    if (item.kind !== REQUIREMENT || item.retired || item.id.length > LONGEST_TITLE) continue;
    const title = lowerAscii(item.id);
    cached(byTitle, title, () => item);
    cached(lengths, title.slice(0, PREFIX), () => new Set<number>()).add(title.length);
  }
  const links: Link[] = [];
  for (const { item: from, line } of tasks) {
    const text = lowerAscii(line.text.slice(0, SEARCHED_LENGTH));
    for (let at = 0; at < text.length; at++) {
      if (isWordCharacter(text[at - 1]) && isWordCharacter(text[at])) continue;
      for (const length of lengths.get(text.slice(at, at + PREFIX)) ?? []) {
        const end = at + length;
        const target = end <= text.length ? byTitle.get(text.slice(at, end)) : undefined;
        if (!target || (isWordCharacter(text[end - 1]) && isWordCharacter(text[end]))) continue;
        const span = { file: line.file, start: line.start + at, end: line.start + end };
        links.push({ from, kind: REQUIREMENT, id: target.id, key: target.key, span, strength: 'mention' });
      }
    }
  }
  return links;
}

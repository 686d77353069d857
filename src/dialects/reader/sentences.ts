// What the words around a citation say: that it is declared, that it is waited for, or that it is another feature's.
import { DEPENDENCY } from '../../lexicon/labels.js';
import { LIST_SIGN } from '../../lexicon/runs.js';
import { anyOf } from '../../lexicon/words.js';
import { normalizeLabel } from '../../markdown/fields.js';
import type { Range } from '../../model/span.js';
import type { Format, Reference } from './format.js';
import { otherFeatureTests } from './other-features.js';
import type { Page } from './page.js';

const MARKS = String.raw`[\s*_\x60[\]]`;
const JOINS = new RegExp(String.raw`^(?:${MARKS}|${LIST_SIGN}|<br ?\/?>|\bor\b)*$`, 'iu');
const LABEL_BEFORE = /([\p{L} ]{1,20})[*_]*:[ *_`[]*$/u;
const DEPENDS = new RegExp(String.raw`(?<![a-z被])${anyOf(DEPENDENCY)}[*_ ]{0,3}:?[*_\x60 [(]{0,4}$`, 'iu');
/** Another task is the subject, or the dependency is denied. */
const OTHER_SUBJECT = /[A-Z]\d+[a-z]?[ *`]{0,3}(?:\w+ ){0,2}$/;
const DENIED = /(?:\b(?:no|not|never|that|which)\b[\w ]{0,12}|n't |[不无無])$/i;
/** The words are spoken of, as in: each later task says "Depends on: T003". */
const QUOTED = /(?:^|[\s(])["“「]$/;
/** In "depends on T001, T003 can follow" the last ID opens a new clause. */
const NEW_CLAUSE = /^[*`]{0,2}(?: (?:can|may|will|then|follows|depends)\b| ?(?:依[赖賴]|可))/;
const DEPENDED_ON = /^[*`]{0,2} ?に依存(?!し(?:ない|ません))/;
const NEARBY = 160;
const LONGEST_JOIN = 12;

/** IDs written side by side, which one qualifier or label governs. */
interface Cluster extends Range {
  references: Reference[];
}

function clustersOf(visible: string, references: readonly Reference[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const reference of references) {
    const { start, end } = reference.citation.run ?? reference.citation;
    const last = clusters.at(-1);
    const gap = last && start - last.end < LONGEST_JOIN ? visible.slice(last.end, Math.max(last.end, start)) : '|';
    if (last && JOINS.test(gap) && (!gap.includes('\n') || /^[,、]/.test(gap))) {
      last.references.push(reference);
      last.end = end;
    } else clusters.push({ start, end, references: [reference] });
  }
  return clusters;
}

/** The line on either side of a range, with the line before it where a sentence was wrapped. */
export function wordsAround(visible: string, { start, end }: Range): { before: string; after: string } {
  const nearby = visible.slice(Math.max(0, start - NEARBY), start);
  const unwrapped = nearby.replace(/(?<=\S) {0,2}\n {1,12}(?=[A-Za-z(]|$)/g, ' ');
  const [after = ''] = visible.slice(end, end + NEARBY).split('\n', 1);
  return { before: unwrapped.slice(unwrapped.lastIndexOf('\n') + 1), after };
}

/** Those of a cluster that its task waits for. */
function awaitedIn({ references, start, end }: Cluster, visible: string, before: string, after: string): Reference[] {
  const task = references[0]?.within?.id;
  const label = DEPENDS.exec(before.slice(-40))?.[0];
  const subject = label ? before.slice(-60, -label.length) : '';
  if (label ? [OTHER_SUBJECT, DENIED, QUOTED].some((each) => each.test(subject)) : !DEPENDED_ON.test(after)) return [];
  // A range that takes in the task itself names its whole group, and orders nothing.
  const ownRun = references.find(({ citation }) => citation.id.key === task?.key)?.citation.run;
  // IDs between a semicolon and more words are the subject of a new clause.
  const semicolon = /^[*`]{0,2} [a-z]/.test(after) ? visible.slice(start, end).lastIndexOf(';') : -1;
  const own = semicolon < 0 ? references : references.filter(({ citation }) => citation.start < start + semicolon);
  const listed = own === references && own.length > 1 && NEW_CLAUSE.test(after) ? own.slice(0, -1) : own;
  return listed.filter(({ citation }) => citation.id.kind === task?.kind && !(ownRun && citation.run === ownRun));
}

/** Give the references in reading order, each with its `within`. */
export function readSentences(page: Page, references: readonly Reference[], format: Format): void {
  const { document, vocabulary, role } = page;
  const { itemsAre, feature, dependsInText } = format;
  const others = feature && otherFeatureTests(feature);
  // A record's place has settled the rest.
  const unsettled =
    itemsAre === 'records' && !feature
      ? references.filter(({ strength, opens, detached }) => strength !== 'declared' && !opens && detached !== 'log')
      : references;
  for (const cluster of clustersOf(document.visible, unsettled)) {
    const { before, after } = wordsAround(document.visible, cluster);
    const isOtherFeatures = others?.qualifies(before, after);
    for (const reference of cluster.references)
      Object.assign(reference, { cluster: { start: cluster.start, end: cluster.end }, isOtherFeatures });
    const citer = cluster.references[0]?.within?.id.kind;
    if (isOtherFeatures || role.onlyMentions || (itemsAre === 'statements' && !citer)) continue;
    const phrase = before.includes(':') ? (LABEL_BEFORE.exec(before.slice(-30))?.[1] ?? '') : '';
    const label = phrase && normalizeLabel(phrase);
    const isLabelled = (name: string): boolean => vocabulary.linkLabel(name) !== undefined;
    for (const reference of cluster.references) {
      if (reference.opens || reference.detached === 'log') continue;
      if (itemsAre === 'records' && label && isLabelled(label))
        Object.assign(reference, { strength: 'declared', dependency: vocabulary.isDependencyLabel(label) });
      if (itemsAre === 'records' || reference.citation.id.kind === citer) continue;
      // In a sentence, a label is its last word, and a tag such as `[US1]` is as good as one.
      const isTag = before.endsWith('[') && /^\](?!\()/.test(after);
      if (isTag || (label && (isLabelled(label) || isLabelled(normalizeLabel(phrase.split(' ').at(-1) ?? '')))))
        reference.strength = 'declared';
    }
    if (!dependsInText || !citer || vocabulary.kind(citer).role !== 'task') continue;
    for (const reference of awaitedIn(cluster, document.visible, before, after))
      Object.assign(reference, { strength: 'declared', dependency: true });
  }
}

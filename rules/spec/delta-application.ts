import {
  type Delta,
  foldTitle,
  type Metadata,
  type Operation,
  type Requirement,
  type SpecFile,
} from '../../src/dialects/openspec/facts.js';
import { groupBy } from '../../src/model/collections.js';
import type { Field } from '../../src/model/item.js';
import type { Localized } from '../../src/model/language.js';
import { nearest } from '../../src/model/nearest.js';
import type { DeltaFault } from './delta-messages.js';
import { asOne } from './together.js';

type DeltaTarget = NonNullable<Delta['target']>;

/** A search by edit distance reads every title, so only the first few unknown ones get one. */
const FULL_SEARCHES = 25;

/** The names of `before` that `after` lacks, a repeated name counting each time. */
function dropped(before: readonly string[], after: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const name of after) left.set(name, (left.get(name) ?? 0) + 1);
  return before.filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  });
}

/** Applies a delta to its main spec in OpenSpec's order: rename, remove, modify, add. */
class Application {
  private readonly current: Map<string, Requirement>;
  private readonly byFold: Map<string, string>;
  /** Something that the delta brings is in the main spec already, as after a sync. */
  private readonly isMerged: boolean;
  private readonly renamedTo = new Set<string>();
  private searches = 0;

  constructor(
    private readonly file: SpecFile,
    private readonly target: DeltaTarget,
    private readonly metadata: Metadata,
  ) {
    const named = (target.spec?.requirements ?? []).filter(({ unlabelled }) => !unlabelled);
    this.current = new Map(named.map((requirement) => [requirement.title.text, requirement]));
    this.byFold = new Map(named.map(({ title }) => [foldTitle(title.text), title.text]));
    const added = this.under('ADDED');
    this.isMerged = added.length > 0 && added.every(({ title }) => this.current.has(title.text));
  }

  *faults(): Iterable<DeltaFault> {
    for (const { from, to } of this.file.renames) if (from && to) yield* this.rename(from, to);
    for (const title of this.file.removals) {
      if (this.current.delete(title.text)) yield* this.overlap(title, false);
      else yield this.absent(title, 'REMOVED', this.isMerged && !this.lookAlike(title.text));
    }
    for (const requirement of this.under('MODIFIED')) yield* this.modify(requirement);
    for (const { title, wording } of this.under('ADDED')) {
      const existing = this.current.get(title.text) ?? this.current.get(this.byFold.get(foldTitle(title.text)) ?? '');
      if (!existing) yield* this.overlap(title, true);
      else if (existing.wording !== wording) yield this.fault('addedAgain', title);
    }
    yield* this.resultFaults();
  }

  /** OpenSpec checks the spec that the delta leaves, and then writes nothing if that is faulty. */
  private *resultFaults(): Iterable<DeltaFault> {
    const { requirements = [], dividers: [divider] = [] } = this.target.spec ?? {};
    const last = this.file.removals.at(-1);
    const isEmptied = requirements.length > 0 && this.current.size === 0 && this.under('ADDED').length === 0;
    const { retireCapabilities } = this.metadata;
    const mayRetire = retireCapabilities && !retireCapabilities.fault;
    if (last && isEmptied && !mayRetire && !requirements.some(({ unlabelled }) => unlabelled))
      yield this.fault('lastRemoved', last);
    if (divider) {
      const data = { main: this.target.path, heading: divider.text };
      yield { message: 'dividerInMain', span: this.file.anchor, identity: divider.text, data };
    }
  }

  /** Another requirement whose title differs from this one only in letter case or spacing. */
  private lookAlike(title: string): string | undefined {
    const other = this.byFold.get(foldTitle(title));
    return other !== undefined && other !== title && this.current.has(other) ? other : undefined;
  }

  private under(wanted: Operation): Requirement[] {
    return this.file.requirements.filter(({ operation }) => operation === wanted);
  }

  private fault(message: DeltaFault['message'], title: Field, data: DeltaFault['data'] = {}): DeltaFault {
    return { message, span: title, id: title.text, data: { main: this.target.path, ...data } };
  }

  private *rename(from: Field, to: Field): Iterable<DeltaFault> {
    const requirement = this.current.get(from.text);
    this.renamedTo.add(to.text);
    if (!requirement) {
      yield this.absent(
        from,
        'RENAMED',
        this.current.has(to.text) && (this.lookAlike(from.text) ?? to.text) === to.text,
      );
      return;
    }
    const isTaken = this.current.has(to.text) || (this.lookAlike(to.text) ?? from.text) !== from.text;
    if (isTaken) yield this.fault('titleTaken', to);
    yield* this.overlap(from, false);
    this.current.delete(from.text);
    this.current.set(to.text, requirement);
  }

  private *modify({ title, carried }: Requirement): Iterable<DeltaFault> {
    const existing = this.current.get(title.text);
    if (!existing) {
      // A rename that failed is reported at the rename.
      if (!this.renamedTo.has(title.text)) yield this.absent(title, 'MODIFIED', false);
      return;
    }
    const scenarios = dropped(existing.carried, carried).map((name) => `"${name}"`);
    if (scenarios.length > 0 && carried.length > 0) yield this.fault('dropsScenario', title, { scenarios });
    yield* this.overlap(title, false);
  }

  private changesThatTouch(title: Field, creating: boolean): string[] {
    const touches = this.target.touchesOf(title.text).filter(({ creates }) => creates === creating);
    return [...new Set(touches.map(({ change }) => change))];
  }

  private *overlap(title: Field, creating: boolean): Iterable<DeltaFault> {
    const changes = this.changesThatTouch(title, creating);
    if (changes.length > 0) yield this.fault('overlap', title, { changes });
  }

  private absent(title: Field, operation: Operation, isApplied: boolean): DeltaFault {
    const changes = this.changesThatTouch(title, true);
    if (changes.length > 0) return this.fault('waits', title, { operation, changes });
    if (!this.target.spec) return this.fault('noMainSpec', title, { operation });
    if (isApplied) return this.fault('applied', title);
    // OpenSpec takes a removal of nothing for one that was synced, unless a title is nearly the same.
    const isRefused = operation !== 'REMOVED' || this.lookAlike(title.text);
    return this.fault(isRefused ? 'unknownTitle' : 'nothingRemoved', title, {
      operation,
      wayOut: this.wayOut(title.text, operation),
    });
  }

  private wayOut(title: string, operation: Operation): Localized {
    const isSearched = this.searches++ < FULL_SEARCHES;
    if (isSearched && this.target.spec?.requirements.some((each) => each.unlabelled && each.title.text === title))
      return { en: 'its heading there lacks "Requirement:"; add that', zh: '那里的标题缺少 "Requirement:"，请补上' };
    const meant = this.byFold.get(foldTitle(title)) ?? (isSearched ? nearest(title, this.current.keys()) : undefined);
    if (meant)
      return {
        en: `titles must match exactly; did you mean "${meant}"?`,
        zh: `标题必须完全一致；是否想写「${meant}」？`,
      };
    return operation === 'MODIFIED'
      ? {
          en: 'copy the title exactly or, if it is new, move it under "## ADDED Requirements"',
          zh: '请照抄原标题；若是新需求，请移到 "## ADDED Requirements" 之下',
        }
      : {
          en: 'copy the title exactly or, if this was merged already, archive the change',
          zh: '请照抄原标题；若这一条已经合并，请归档该变更',
        };
  }
}

/** A main spec that is absent, or that holds another copy of the delta, is one cause however many titles show it. */
const SHARED_CAUSES: readonly DeltaFault['message'][] = ['noMainSpec', 'addedAgain'];

/** Why a delta cannot be applied, leaving out the titles that are `disputed`. */
export function applicationFaults(
  file: SpecFile,
  target: DeltaTarget,
  metadata: Metadata,
  disputed: ReadonlySet<string | undefined>,
): DeltaFault[] {
  const faults = [...new Application(file, target, metadata).faults()].filter(({ id }) => !disputed.has(id));
  return [...groupBy(faults, ({ message }) => message)].flatMap(([message, alike]) =>
    SHARED_CAUSES.includes(message) ? asOne(alike) : alike,
  );
}

// The reader's description of a scheme, from its entry in the configuration.
import { ROLE_FIELDS, STATUS_FIELD } from '../../lexicon/fields.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { asWords } from '../../lexicon/words.js';
import { normalizeLabel } from '../../markdown/fields.js';
import { cached, groupBy } from '../../model/collections.js';
import type { CustomDialectSpec, CustomKind } from '../../model/custom-dialect.js';
import type { Table } from '../../model/document.js';
import type { Config } from '../../model/settings.js';
import type { Role } from '../../model/workspace.js';
import { inSameList, inSameSection, underAnotherTitle } from '../reader/choose.js';
import type { Finder, Format, KindFormat } from '../reader/format.js';
import { type Identity, numberedId } from '../reader/id-scanner.js';
import { LabelledNumbers } from '../reader/labelled-numbers.js';
import { soleOpeningOf } from '../reader/opening.js';
import { outlineTasks } from '../reader/outline.js';
import type { Page } from '../reader/page.js';
import type { Passage } from '../reader/passages.js';
import { byPosition, opensWithWords } from '../reader/positions.js';
import { inRunningText } from '../reader/running-text.js';
import { numberedTitles } from '../reader/titles.js';
import { writtenIds } from '../reader/written.js';
import { homeOf } from './documents.js';
import { forwardedReferences, forwardingItems } from './forwarding.js';
import { grammarOf, marksOf } from './ids.js';
import { withSections } from './under-heading.js';

/** pandoc's grid tables are paragraphs to Markdown. */
const GRID_CELL = String.raw`\| +\*\*`;

/** The rules that read a role's fields under the lexicon's names. Until one is configured, fields keep their labels. */
const READERS_OF_FIELDS: Readonly<Partial<Record<Role, RegExp>>> = {
  test: /^testcase\//,
  contract: /^contract\//,
  task: /^task\/(?:file-conflict|order)$/,
};

function finderOf(kind: CustomKind): Pick<KindFormat, 'definedBy' | 'repeats'> {
  const { name, heading, position, under = '', outline, inTextUnder, citedAfter, pattern } = kind;
  const filled = (template: string, number: string, parent?: Identity): Identity => {
    const fill = (parentName: string | undefined): string =>
      template.replace('{parent}', parentName ?? '').replace('{n}', number);
    return numberedId(name, fill(parent?.id), withoutPadding(fill(parent?.key)));
  };
  if (heading.length > 0) {
    const template = kind.id ?? (citedAfter.length > 0 ? '{n}' : `${name}{n}`);
    const identify = (number: string): Identity => filled(template, number);
    return {
      definedBy: [numberedTitles({ words: asWords(heading), identify, isBareNumber: template === '{n}' })],
      repeats: inSameSection,
    };
  }
  if (position) {
    const isLabel = position.length > 0 ? opensWithWords(asWords(position)) : (): boolean => false;
    const identify = (parent: Identity, place: string): Identity => filled(kind.id ?? '{parent}.{n}', place, parent);
    return { definedBy: [byPosition({ under, isLabel, identify, allowsBullets: true })], repeats: inSameList };
  }
  if (outline) return { definedBy: [outlineTasks(name)], repeats: underAnotherTitle };
  const definedBy: Finder[] = pattern && citedAfter.length > 0 ? [writtenIds({ ids: grammarOf([kind]) })] : [];
  return { definedBy: inTextUnder.length > 0 ? [...definedBy, inRunningText(name, asWords(inTextUnder))] : definedBy };
}

function kindOf(
  kind: CustomKind,
  rank: number,
  { coverage, forwarding }: CustomDialectSpec,
  { rules }: Config,
): KindFormat {
  const { name, role, nonFunctional, gapless, serves, under, position, fields, form, leaveOut } = kind;
  // A plain label is a field only where it is known.
  const tested = [leaveOut, ...coverage.map(({ where }) => where ?? {})].flatMap(Object.keys).map(normalizeLabel);
  const { definedBy = [], repeats } = finderOf(kind);
  const isRead = Object.keys(rules).some((rule) => READERS_OF_FIELDS[role]?.test(rule));
  const own = Object.fromEntries(
    Object.entries(fields).map(([field, labels]) => [field, asWords([field, ...labels].map(normalizeLabel))]),
  );
  return {
    name,
    role,
    rank,
    nonFunctional,
    home: homeOf(kind),
    // Numbers may go on from another workspace, so a series need not start at 1.
    numbering: gapless ? { fromOne: false, soft: true, isAskedFor: true } : undefined,
    serves: serves.length > 0 ? { kinds: serves } : undefined,
    under: position ? undefined : under,
    form,
    fields: [
      Object.fromEntries(tested.map((label) => [label, asWords([label])])),
      STATUS_FIELD,
      (isRead && ROLE_FIELDS[role]) || {},
      own,
    ],
    repeats,
    definedBy: forwarding ? [...definedBy, forwardingItems] : definedBy,
  };
}

const DEFINING_TABLES = new WeakMap<object, boolean>();

/** In a table of definitions, or a matrix that is a kind's home, a row such as `NFR-008–010` defines its IDs. */
function isDefiningRow(passage: Passage, page: Page): boolean {
  const { row, group } = passage;
  if (!row || page.role.isMatrix) return row !== undefined;
  return cached(DEFINING_TABLES, group, () => {
    const table = group.block as Table;
    const { idColumn, idKind, isLink } = page.columnsOf(table);
    const defines = ({ cells }: Table['rows'][number]): boolean =>
      page.role.defines(
        (cells[idColumn] && soleOpeningOf(page.scanner, page.document.visible, cells[idColumn])?.id.kind) || '',
      );
    return !page.reportOf(passage) && (!!idKind || !isLink.every(Boolean)) && table.rows.some(defines);
  });
}

/** Kinds that share a label share its numbers: `2` is a requirement, and `2.3` its criterion. */
function labelledNumbers(kinds: readonly CustomKind[]): NonNullable<Format['moreReferences']> {
  const labelled = [
    ...groupBy(
      kinds.filter(({ citedAfter }) => citedAfter.length > 0),
      ({ citedAfter }) => citedAfter.join(),
    ),
  ];
  const readers = labelled.map(([, own]) => ({ own, numbers: new LabelledNumbers(asWords(own[0]?.citedAfter ?? [])) }));
  return (page, index) =>
    readers.flatMap(({ own, numbers }) =>
      numbers.referencesIn(page, index, (prefix, number) => {
        const key = withoutPadding(prefix + number);
        const kind =
          own.find(({ name }) => index.find({ kind: name, key })) ?? (key.includes('.') ? own.at(-1) : own[0]);
        return kind && numberedId(kind.name, prefix + number, key);
      }),
    );
}

export function formatOf(spec: CustomDialectSpec, config: Config): Format {
  const gapless = new Set(spec.kinds.filter((kind) => kind.gapless).map(({ name }) => name));
  const numbers = labelledNumbers(spec.kinds);
  const tags = new RegExp([GRID_CELL, ...spec.kinds.flatMap(({ after }) => marksOf(after) || [])].join('|'), 'y');
  return {
    kinds: spec.kinds.map((kind, rank) => kindOf(kind, rank, spec, config)),
    ids: grammarOf(spec.kinds.filter(({ citedAfter }) => citedAfter.length === 0)),
    itemsAre: 'records',
    written: withSections(writtenIds({ sharesDefinition: isDefiningRow, tags })),
    idInAnyColumn: true,
    // The empty one is the header `#`, as `normalizeLabel` gives it.
    idHeaders: { any: '序号, 番号, ' },
    linkLabels: asWords(spec.linkLabels.map(normalizeLabel)),
    duplicatesAcrossFiles: true,
    matrixDeclares: spec.matrixDeclares,
    dependsInText: spec.dependsInText,
    moreReferences: (page, index) => [...numbers(page, index), ...(spec.forwarding ? forwardedReferences(page) : [])],
    review(link) {
      // Where numbers run in blocks, a range means those of its IDs that exist.
      if (link.written === 'implied' && !gapless.has(link.kind)) link.strength = 'tentative';
    },
  };
}

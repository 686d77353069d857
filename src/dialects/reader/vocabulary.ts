// What a format's headers and labels mean. All are as `normalizeLabel` gives them.
import { COMMON_FIELDS, STATUS_FIELD } from '../../lexicon/fields.js';
import { ALWAYS_LINKS, DEPENDENCY, ID_HEADER, MAY_HOLD_LINKS, RELATED, REQUIREMENT } from '../../lexicon/labels.js';
import { labelsOf } from '../../lexicon/words.js';
import { normalizeLabel } from '../../markdown/fields.js';
import { cached } from '../../model/collections.js';
import type { FormatDescription, KindDescription } from './description.js';

/** Says whose field it is, and not which: `Test steps`, `用例标题`, `关联 AC`. */
const QUALIFIER = /^(?:(?:测试)?用例|测试|关联|对应|相关|(?:test)?case|test|related|linked)/;
const BILINGUAL = /^(?:([\u4e00-\u9fff]+)[a-z]+|[a-z]+([\u4e00-\u9fff]+))$/;
const DEPENDENCIES = new Set(labelsOf(DEPENDENCY));

/** `always` holds links and never prose. `ifIds` holds links where its value starts with an ID. */
export type LinkLabel = 'always' | 'ifIds' | undefined;

export class Vocabulary {
  /** Headers of the column that defines a row's item, the surest first. */
  readonly idHeaders: readonly string[];
  readonly idInAnyColumn: boolean;
  private readonly kinds: Map<string, KindDescription>;
  private readonly always: ReadonlySet<string>;
  private readonly prefixes: readonly string[];
  private readonly ifIds: ReadonlySet<string>;
  private readonly fieldNames = new Map<string, Map<string, string>>();

  constructor(private readonly format: FormatDescription) {
    this.kinds = new Map(format.kinds.map((kind) => [kind.name, kind]));
    this.idHeaders = [...new Set(labelsOf({ en: 'id', zh: '编号' }, format.idHeaders ?? {}, ID_HEADER))];
    this.idInAnyColumn = format.idInAnyColumn ?? false;
    this.always = new Set(labelsOf(ALWAYS_LINKS, format.linkLabels ?? {}));
    this.prefixes = labelsOf(RELATED, format.linkPrefixes ?? {});
    const kindNames = format.kinds.map(({ name }) => normalizeLabel(name));
    this.ifIds = new Set([
      ...labelsOf(MAY_HOLD_LINKS, REQUIREMENT),
      ...kindNames.flatMap((name) => [name, `${name}s`]),
    ]);
  }

  kind(name: string): KindDescription {
    return (
      this.kinds.get(name) ??
      cached(this.kinds, name, () => ({ role: 'context', rank: 0, ...this.format.otherKinds, name }))
    );
  }

  linkLabel(label: string): LinkLabel {
    if (this.always.has(label) || this.prefixes.some((prefix) => label.startsWith(prefix))) return 'always';
    const mayHoldLinks = this.ifIds.has(label) || this.ifIds.has(label.replace(/(?:ids?|编号)$/, ''));
    return mayHoldLinks || DEPENDENCIES.has(label) ? 'ifIds' : undefined;
  }

  isDependencyLabel(label: string): boolean {
    return DEPENDENCIES.has(label);
  }

  /** The format's own name for a field. A label may be in two languages, as `步骤 Steps`, when its halves agree. */
  fieldName(kind: string, label: string): string | undefined {
    const names = cached(this.fieldNames, kind, () => {
      const { role, fields: own = [] } = this.kind(kind);
      const aliases = [COMMON_FIELDS, role === 'task' ? STATUS_FIELD : {}, ...own].flatMap((fields) =>
        Object.entries(fields),
      );
      return new Map(aliases.flatMap(([name, words]) => labelsOf(words).map((each) => [each, name])));
    });
    const known = names.get(label) ?? names.get(label.replace(QUALIFIER, ''));
    if (known) return known;
    const [, before, after] = BILINGUAL.exec(label) ?? [];
    const chinese = before ?? after ?? '';
    const name = names.get(chinese);
    return name === names.get(label.replace(chinese, '')) ? name : undefined;
  }

  /** Test cases are grouped under titles such as 修改记录 and NFR 覆盖, and no report has their steps. */
  holdsSteps(headers: readonly string[]): boolean {
    const tests = this.format.kinds.filter(({ role }) => role === 'test');
    return tests.some(({ name }) => headers.some((header) => this.fieldName(name, header) === 'steps'));
  }
}

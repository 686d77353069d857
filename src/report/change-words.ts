import { CHANGE_LISTS, type ChangeSummary, type WorkspaceChanges } from '../history/facts.js';
import { sum } from '../model/collections.js';
import { fill, type Language, type Localized } from '../model/language.js';

export const LIST_NAMES = {
  added: { en: 'added', zh: '新增' },
  changed: { en: 'changed', zh: '修改' },
  renumbered: { en: 'renumbered', zh: '改号' },
  retired: { en: 'retired', zh: '废弃' },
  removed: { en: 'removed', zh: '删除' },
  downstream: { en: 'downstream', zh: '下游' },
} as const;

const FATES: Readonly<Record<WorkspaceChanges['fate'], Localized>> = {
  kept: { en: '{root}', zh: '{root}' },
  new: { en: '{root} is new, so it has nothing to be compared with', zh: '{root} 是新增的，没有可比较的旧版本' },
  moved: { en: '{root} was moved from {other}', zh: '{root} 由 {other} 移动而来' },
  archived: { en: '{root} was archived as {other}', zh: '{root} 已归档为 {other}' },
  deleted: { en: '{root} was deleted', zh: '{root} 已被删除' },
  unreadable: {
    en: '{root} was not compared: {other} cannot be read at the base',
    zh: '{root} 未作比较：无法读取基准提交中的 {other}',
  },
  foreign: { en: '{root} was not compared: it is in another repository', zh: '{root} 未作比较：它在另一个仓库中' },
};

const FATES_LISTED = 10;
const SHORT_COMMIT = 7;

export function describeFate({ fate, root, otherPath }: WorkspaceChanges, lang: Language): string {
  return fill(FATES[fate][lang], { root, other: otherPath }, lang);
}

/** `since main: 1 added, 2 changed, 5 downstream; merge base 1a2b3c4` */
function describeChanges({ ref, commit, workspaces }: ChangeSummary, lang: Language): string {
  const counts = [...CHANGE_LISTS, 'downstream' as const].flatMap((list) => {
    const count = sum(workspaces, (workspace) => workspace[list].length);
    if (count === 0) return [];
    return lang === 'zh' ? `${LIST_NAMES[list].zh} ${count} 项` : `${count} ${LIST_NAMES[list].en}`;
  });
  const base = commit?.slice(0, SHORT_COMMIT);
  if (lang === 'zh')
    return `自 ${ref} 以来：${counts.join('，') || '已比较的条目均无变化'}${base ? `；合并基点 ${base}` : ''}`;
  return `since ${ref}: ${counts.join(', ') || 'no change in the items compared'}${base ? `; merge base ${base}` : ''}`;
}

const TESTS_OF = {
  en: 'tests of {name}, which changed in {root}: {tests}',
  zh: '{root} 中 {name} 已修改，它的测试：{tests}',
};
const MORE_TESTED = {
  en: 'and the tests of {left} more; --format markdown lists them',
  zh: '另有 {left} 项的测试；--format markdown 列出更多',
};

function testRemarks({ workspaces }: ChangeSummary, lang: Language): string[] {
  const all = workspaces.flatMap(({ root, tests = [] }) => tests.map((each) => ({ root, ...each })));
  const left = all.length - FATES_LISTED;
  const lines = all.slice(0, FATES_LISTED).map((values) => fill(TESTS_OF[lang], values, lang));
  return left > 0 ? [...lines, fill(MORE_TESTED[lang], { left }, lang)] : lines;
}

/** The totals, and each workspace that was not simply compared with itself. Those that were not compared come first. */
export function changeRemarks(changes: ChangeSummary, lang: Language): string[] {
  const others = (['unreadable', 'foreign', 'deleted', 'moved', 'archived', 'new'] as const).flatMap((wanted) =>
    changes.workspaces.filter(({ fate }) => fate === wanted),
  );
  const left = others.length - FATES_LISTED;
  const more =
    lang === 'zh'
      ? `另有 ${left} 个工作区；--format markdown 列出更多`
      : `and ${left} more; --format markdown lists them`;
  const lines = [...others.slice(0, FATES_LISTED).map((each) => describeFate(each, lang)), ...(left > 0 ? [more] : [])];
  return [describeChanges(changes, lang), ...[...lines, ...testRemarks(changes, lang)].map((line) => `  ${line}`)];
}

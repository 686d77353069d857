import { claimFaults, type FileClaim, type HistoryGap } from '../../src/claims/facts.js';
import type { Localized } from '../../src/model/language.js';
import { defineRule } from '../../src/model/rule.js';

const NEVER: Localized = { en: 'has never existed here', zh: '在此仓库中从未存在过' };
const NOT_NOW: Localized = { en: 'is not there', zh: '并不存在' };

const GAPS: Record<HistoryGap, { cause: Localized; remedy: Localized }> = {
  noRepository: {
    cause: { en: 'there is no git history', zh: '没有 git 历史' },
    remedy: { en: 'run this in a clone of the repository', zh: '请在仓库的克隆中运行' },
  },
  shallow: {
    cause: { en: 'the clone is shallow', zh: '当前是浅克隆' },
    remedy: {
      en: 'run "git fetch --unshallow", or check what is newly finished with --since',
      zh: '请运行 "git fetch --unshallow"，或用 --since 检查新完成的工作',
    },
  },
  unreadable: {
    cause: { en: 'git could not read the history', zh: 'git 无法读取历史' },
    remedy: { en: 'see that "git log" works here', zh: '请确认 "git log" 能在此运行' },
  },
  firstCommit: {
    cause: { en: 'the work is older than the first commit', zh: '这些工作早于第一次提交' },
    remedy: { en: 'correct any path that is wrong', zh: '如路径有误，请改正' },
  },
};

const pathsOf = (claims: readonly FileClaim[]): string[] => [...new Set(claims.map(({ path }) => path))];

export default defineRule({
  name: 'claim/file',
  summary: { en: 'Finished work names a file that has never existed', zh: '已完成的工作提到了从未存在过的文件' },
  severity: 'warning',
  needs: claimFaults,
  messages: {
    // One key for both wordings, so that a baseline holds a finding with --since and without.
    absent: {
      en: [
        '{claimant} is marked done and names {path}, which {state}',
        'correct the path, write the file, or reopen the task',
      ],
      zh: ['{claimant} 已标记完成，但它提到的 {path} {state}', '请改正路径、补上该文件，或重新打开任务'],
    },
    pastTheEnd: {
      en: ['{claimant} cites {path}:{line}, and that file ends at line {lines}', 'cite the line that shows it'],
      zh: ['{claimant} 引用了 {path}:{line}，但该文件只有 {lines} 行', '请引用能证明这一点的行'],
    },
    elsewhere: {
      severity: 'note',
      en: [
        '{count} of the {total} paths in the finished work of {file} have never existed here, so none is reported',
        'if the code is in another folder, name it in sourceRoots; if not, correct {paths}',
      ],
      zh: [
        '{file} 中已完成的工作提到 {total} 个路径，其中 {count} 个在此仓库中从未存在过，因此不逐个报告',
        '若代码在其他目录，请写入 sourceRoots；否则请改正 {paths}',
      ],
    },
    unchecked: {
      severity: 'note',
      en: ['not checked, because {cause}: whether {paths} ever existed', '{remedy}'],
      zh: ['由于{cause}，未检查 {paths} 是否存在过', '{remedy}'],
    },
  },
  isPartial: (graph) => graph.workspace.facts.get(claimFaults)?.unchecked !== undefined,
  *check(graph) {
    const { absent = [], pastTheEnd = [], elsewhere = [], unchecked } = graph.workspace.facts.get(claimFaults) ?? {};
    const named = new Set<string>();
    for (const { claim, isNew, isElsewhere } of absent) {
      const { id, span, claimant, path } = claim;
      const data = { claimant, path, state: isNew ? NOT_NOW : NEVER };
      const isExcused = !isNew && (named.has(path) || (!graph.gated && (claim.isGuess?.() || isElsewhere())));
      const severity = isExcused ? 'note' : undefined;
      if (!severity) named.add(path);
      yield { message: 'absent', span, id, identity: path, severity, data };
    }
    for (const { claim, lines } of pastTheEnd) {
      const { id, span, claimant, path, line } = claim;
      yield { message: 'pastTheEnd', span, id, identity: `${path}:${line}`, data: { claimant, path, line, lines } };
    }
    for (const { claims, total } of elsewhere) {
      const { span } = claims[0] as FileClaim;
      const data = { count: claims.length, total, file: graph.nameOf(span.file), paths: pathsOf(claims) };
      yield { message: 'elsewhere', span, identity: '', data };
    }
    if (unchecked) {
      const { claims, gap } = unchecked;
      const data = { ...GAPS[gap], paths: pathsOf(claims) };
      yield { message: 'unchecked', span: (claims[0] as FileClaim).span, ofWorkspace: true, data };
    }
  },
});

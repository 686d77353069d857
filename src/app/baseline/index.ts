import { rules } from '../../../rules/index.generated.js';
import { compare } from '../../engine/baseline/compare.js';
import { formatBaseline, type KnownFinding, parseBaseline } from '../../engine/baseline/file.js';
import { comparisonRemarks, updateRemark, vagueRemarks } from '../../engine/baseline/remarks.js';
import { withNewCasesWarned } from '../../engine/habits.js';
import { applies } from '../../engine/severity.js';
import { groupBy } from '../../model/collections.js';
import { UsageError } from '../../model/errors.js';
import type { Graph } from '../../model/graph.js';
import { LIMITS } from '../../model/limits.js';
import { absolutePath, isWithin, relativePath } from '../../model/paths.js';
import { type Project, projectOf } from '../../model/project.js';
import { type RemarkedRun, type Run, withFindings } from '../check.js';
import { recordsOf, SECRET_RULE } from './records.js';

function readEntries({ tree, cwd }: Project, name: string, mayBeNew: boolean): KnownFinding[] {
  const path = absolutePath(cwd, name);
  if (!tree.kindOf(path)) {
    if (mayBeNew) return [];
    throw new UsageError({
      en: `no baseline at ${name}; write it with --baseline ${name} --update-baseline`,
      zh: `${name} 处没有基线；请用 --baseline ${name} --update-baseline 生成`,
    });
  }
  const text = tree.read(path);
  if (typeof text === 'string') return mayBeNew && text.trim() === '' ? [] : parseBaseline(text, name);
  const reasons = {
    encoding: { en: 'not UTF-8', zh: '不是 UTF-8' },
    permission: { en: 'no permission', zh: '没有权限' },
    limit: { en: 'too large', zh: '文件过大' },
    system: { en: 'not a file', zh: '不是文件' },
    folder: { en: 'not a file', zh: '不是文件' },
  };
  throw new UsageError({
    en: `cannot read the baseline ${name}: ${reasons[text.cause].en}`,
    zh: `无法读取基线 ${name}：${reasons[text.cause].zh}`,
  });
}

/** Fills in what an older release did not record of the entries that match, where git can tell. */
async function completed(
  run: Run,
  name: string,
  entries: KnownFinding[],
  records: readonly KnownFinding[],
): Promise<KnownFinding[]> {
  const found = new Set(records.map(({ fingerprint }) => fingerprint));
  const vague = new Set(entries.filter((entry) => isVague(entry) && found.has(entry.fingerprint)));
  if (vague.size === 0) return entries;
  const { recallEntries } = await import('./older-entries.js');
  const recalled = await recallEntries(run, absolutePath(run.project.cwd, name), [...vague]);
  return entries.map((entry) => (vague.has(entry) && recalled.get(entry.fingerprint)) || entry);
}

function isVague({ rule, size, digest }: KnownFinding): boolean {
  return rule === SECRET_RULE ? digest === undefined : rule === 'task/cycle' && size === undefined;
}

/** Tests whether an entry is of a file that this run could not read, and so may still be true. */
function unseenIn({ project, result }: Run): (entry: KnownFinding) => boolean {
  const unread = result.findings.filter((finding) => finding.unread).map(({ file }) => absolutePath(project.cwd, file));
  return ({ file }) => unread.some((path) => isWithin(path, absolutePath(project.root, file)));
}

function graphsByRoot({ project, graphs }: Run): Map<string, Graph[]> {
  return groupBy(graphs, ({ workspace }) => relativePath(project.root, workspace.root));
}

/** Asks the disk, because the index does not hold a workspace that git ignores. */
function isGone({ workspace }: KnownFinding, { root, disk }: Project): boolean {
  return disk.kindOf(absolutePath(root, workspace)) === undefined;
}

/** Leaves out the findings that the baseline in file `name` knows. */
export async function applyBaseline(run: Run, name: string): Promise<RemarkedRun> {
  const { project } = run;
  const { lang } = project.settings;
  const records = recordsOf(run);
  const entries = await completed(run, name, readEntries(project, name, false), records);
  const comparison = compare(run.result.findings, records, entries);
  const isUnseen = unseenIn(run);
  const checked = graphsByRoot(run);
  const rulesByName = new Map(rules.map((rule) => [rule.name, rule]));
  const ranWhole = (name: string, graph: Graph): boolean => {
    const { config } = projectOf(project, graph.workspace).settings;
    const rule = rulesByName.get(name) ?? run.teamRules?.get(config)?.find((each) => each.name === name);
    return rule !== undefined && !rule.isPartial?.(graph) && applies(rule, graph, config);
  };
  // An entry whose workspace was not checked, or whose rule did not run, may still be true.
  const mended = comparison.unmatched.filter((entry) => {
    if (isUnseen(entry)) return false;
    const graphs = checked.get(entry.workspace);
    return graphs ? graphs.some((graph) => ranWhole(entry.rule, graph)) : isGone(entry, project);
  });
  const unmatched = new Set(comparison.unmatched);
  const vague = entries.filter((entry) => isVague(entry) && !unmatched.has(entry)).length;
  const remarks = [...comparisonRemarks(name, comparison, mended, lang), ...vagueRemarks(vague, lang)];
  return { run: withFindings(run, withNewCasesWarned(comparison.open)), remarks };
}

/** Records the run's findings as known. The entries of workspaces that it did not check, or files that it could not read, stay. */
export async function updateBaseline(run: Run, name: string): Promise<RemarkedRun> {
  const { project } = run;
  (await import('../protect-inputs.js')).protectInputs(project, [{ file: name, option: `--baseline ${name}` }]);
  const before = readEntries(project, name, true);
  const checked = graphsByRoot(run);
  const { findings } = run.result;
  const found = new Set(findings.map(({ fingerprint }) => fingerprint));
  const isUnseen = unseenIn(run);
  const stays = (entry: KnownFinding): boolean =>
    isUnseen(entry) ? !found.has(entry.fingerprint) : !checked.has(entry.workspace) && !isGone(entry, project);
  const after = [...before.filter(stays), ...recordsOf(run).filter((_, index) => !findings[index]?.unread)];
  const path = absolutePath(project.cwd, name);
  const text = formatBaseline(after);
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new UsageError({
      en: `${after.length} findings are too many for one baseline; turn off the rule that has most`,
      zh: `${after.length} 个问题对一个基线来说太多；请关闭问题最多的规则`,
    });
  (await import('../../host/write.js')).writeOutput(path, text);
  // Though it may be new, no report of this run may take its place.
  project.filesRead.add(path);
  return {
    run: withFindings(
      run,
      findings.filter(({ unread }) => unread),
    ),
    remarks: [updateRemark(name, before, after, project.settings.lang)],
  };
}

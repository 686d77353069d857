import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadGraphs } from '../../src/app/load-graphs.js';
import { openProject } from '../../src/app/open-project.js';
import { CORPUS, corpusFolders, SHARED } from '../support/corpus.js';
import { json } from '../support/project.js';

const RULE_FOR = {
  'state-mismatch': 'status/conflict',
  'done-with-open-tasks': 'status/conflict',
  'wrong-count': 'doc/total',
  'missing-file': 'doc/link',
  'unlisted-plan': 'coverage/uncovered',
  'parallel-conflict': 'task/file-conflict',
};

const rowsOf = (name, repository) =>
  readFileSync(join(SHARED, 'repositories', name), 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .filter(([own]) => own === repository);

describe.each(['gsd', 'bmad'].flatMap(corpusFolders))('%s', (folder) => {
  const repository = folder.replace(/^\w+\//, '').replace('+', '/');
  const labels = rowsOf('gsd-bmad.tsv', repository).map(([, , verdict, file, line, , kind]) => ({
    verdict,
    file,
    line: Number(line),
    kind,
  }));
  const result = { findings: [], workspaces: [] };
  const at = ({ file, line }) =>
    result.findings.filter((finding) =>
      [finding, ...(finding.related ?? [])].some((place) => place.file === file && place.line === line),
    );
  beforeAll(async () => {
    Object.assign(result, await json(join(CORPUS, folder), ['check']));
  }, 60_000);

  it('has the labelled counts, and no error', async () => {
    const [[, , dialect, stated]] = rowsOf('gsd-bmad-counts.tsv', repository);
    const [graph] = loadGraphs(await openProject({ cwd: join(CORPUS, folder) }));
    const isStoryFile = (path) => /\/\d+[.-]\d[^/]*$/.test(path);
    // A story that only its file defines is not among those of the epics.
    const countOf = (kind) =>
      kind === 'story_file'
        ? [...graph.files.keys()].filter(isStoryFile).length
        : graph
            .ofKind(kind)
            .filter(({ span }) => kind !== 'story' || !(isStoryFile(span.file) || span.file.includes('/spec-'))).length;
    expect(graph.workspace.dialect).toBe(dialect);
    expect(stated.replace(/(\w+)=\d+/g, (_, kind) => `${kind}=${countOf(kind)}`)).toBe(stated);
    expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it.each(labels)('$verdict at $file:$line', (label) => {
    if (label.verdict === 'defect') expect(at(label).map(({ rule }) => rule)).toContain(RULE_FOR[label.kind]);
    else expect(at(label).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });
});

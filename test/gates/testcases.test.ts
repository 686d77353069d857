import { describe, expect, it } from 'vitest';
import { cases, numbered, someCriteria, table, team, testcases, times } from '../support/agent-teams.js';
import { brief } from '../support/project.js';

const CASE = {
  AC: 'AC-001',
  API: '-',
  Type: 'functional',
  Level: 'P1',
  Title: 'Renew (automated)',
  Precondition: '-',
  Steps: '1. Renew',
  Expected: '1. Done',
  Negative: 'no',
};
const tableOf = (rows, columns = Object.keys(CASE)) =>
  table(
    ['ID', ...columns].join(' | '),
    ...rows.map((row, index) =>
      [numbered('TC', index + 1), ...columns.map((name) => row[name] ?? CASE[name])].join(' | '),
    ),
  );
const suite = (text, criteria = 1) => team({ 'testcases.md': testcases(someCriteria(criteria), text) });
const found = async (text, rule, ...args) =>
  brief(await suite(text).check(...args), rule).map((line) => line.replace(/ \S+:/, ' '));

describe('testcase/field', () => {
  it.each([
    [{ Level: 'P0' }, 'error'],
    [{ Level: 'P10' }, 'error'],
    [{ Level: 'P1/P2' }, 'error'],
    [{ Level: '-' }, 'error'],
    [{ Level: '' }, 'warning'],
    [{ Precondition: '' }, 'warning'],
    [{ Type: 'smoke' }, 'warning'],
    [{ Negative: 'maybe' }, 'warning'],
  ])('reports %j once', async (row, severity) => {
    expect(await found(tableOf([row]), 'testcase/')).toEqual([`${severity} testcase/field 12 TC-001`]);
  });

  it('reads values as people type them, and columns in any order', async () => {
    const rows = [
      { Level: '**p2**' },
      { Level: 'Ｐ３（核心）' },
      { Type: '安全性', Negative: '是' },
      { Type: '移动端' },
      { Type: 'Data / Security', Negative: 'Yes' },
    ];
    expect(await found(tableOf(rows, Object.keys(CASE).reverse()), 'testcase/')).toEqual([]);
  });

  it('reports a missing column once, at the header', async () => {
    const columns = Object.keys(CASE).filter((name) => name !== 'Steps');
    expect(await found(tableOf([{}, {}, {}], columns), 'testcase/')).toEqual(['error testcase/field 10']);
  });

  it('reports a short row once, and not its shifted values', async () => {
    expect(await found(tableOf([{}]).replace('functional | ', ''), 'testcase/field')).toEqual([
      'error testcase/field 12 TC-001',
    ]);
  });

  it('leaves an empty criterion to id/orphan, and a retired case alone', async () => {
    const text = tableOf([{}, { AC: '' }, { Title: '[deprecated] Old', Level: '-' }]);
    expect(await found(text, 'testcase/')).toEqual([]);
    expect(await found(text, 'id/')).toEqual(['error id/orphan 13 TC-002']);
  });

  it('allows four columns only at grade M with at most 5 criteria', async () => {
    const short = cases('TC-001 | AC-001 | Renew | Done');
    const fields = async (criteria, grade) =>
      brief(await suite(short, criteria).check('--grade', grade), 'testcase/field').length;
    expect([await fields(5, 'M'), await fields(6, 'M'), await fields(5, 'L')]).toEqual([0, 1, 1]);
  });

  it('asks a case written as a section for its labelled fields', async () => {
    const lines = Object.entries(CASE).map(([name, value]) => `- **${name}**: ${value}\n`);
    expect(await found(`### TC-001: Renew\n\n${lines.join('')}`, 'testcase/')).toEqual([]);
    expect(await found(`### TC-001: Renew\n\n${lines.slice(0, -2).join('')}`, 'testcase/')).toEqual([
      'error testcase/field 10 TC-001',
    ]);
  });

  it('waits for phase 3', async () => {
    expect(await found(tableOf([{ Level: 'P9' }]), 'testcase/', '--phase', '2')).toEqual([]);
  });
});

describe('testcase/steps', () => {
  it.each([
    ['1.登录 2.续借', '1.成功', 1],
    ['1、登录；2、续借', '1）成功<br>2）顺延', 0],
    ['1. Wait 2.5 seconds', '1. Done', 0],
    ['1.提交 2.重试', '1.201 2.409', 0],
    ['1. Ask.2. Read', '1. 202 2. A link', 0],
    ['1. Ask 2. Read', 'A link arrives', 0],
  ])('%s against %s is %i notes', async (Steps, Expected, count) => {
    expect(await found(tableOf([{ Steps, Expected }]), 'testcase/')).toHaveLength(count);
  });
});

describe('balance', () => {
  const levels = (...counts) => counts.flatMap((count, index) => times(count, () => ({ Level: `P${index + 1}` })));
  const marked = (count, total, yes, no) => tableOf(times(total, (n) => (n <= count ? yes : no)));

  it.each([
    [[5, 5, 4, 4, 2], 0],
    [[6, 5, 4, 3, 2], 1],
    [[9, 0, 0, 0, 0], 0],
    [[10, 0, 0, 0, 0], 1],
  ])('levels %j are %i warnings', async (counts, count) => {
    expect(await found(tableOf(levels(...counts)), 'testcase/priority-mix')).toHaveLength(count);
  });

  it.each([
    [3, 10, 0],
    [2, 10, 1],
    [8, 10, 0],
    [9, 10, 1],
    [0, 7, 0],
    [0, 8, 1],
  ])('%i negative of %i is %i warnings', async (negative, total, count) => {
    expect(await found(marked(negative, total, { Negative: 'yes' }, {}), 'testcase/negative-share')).toHaveLength(
      count,
    );
  });

  it.each([
    [3, 'M', 0],
    [2, 'M', 1],
    [5, 'L', 0],
    [4, 'L', 1],
  ])('%i automated of 10 at grade %s is %i warnings', async (automated, grade, count) => {
    const text = marked(automated, 10, { Title: '续借（自动化）' }, { Title: 'Check the automated mail' });
    expect(await found(text, 'testcase/automation-share', '--grade', grade)).toHaveLength(count);
  });
});

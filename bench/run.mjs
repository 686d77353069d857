// Prints each speed target beside what this machine measures. Name rows to run only those: `npm run bench -- start memory`.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { IN_REAL_DOCUMENTS, IN_TEST_CASES, keystrokeAndColdTimes } from './editor.mjs';
import { median, medianTimes, peakMegabytes } from './measure.mjs';
import { installOpenSpec, installOthers } from './others.mjs';
import { PAST_THE_LIMITS } from './past-the-limits.mjs';
import { agentTeamsWorkspace, faultyWorkspace, kiroSpec } from './workload.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PLAIN_REMARK = fileURLToPath(new URL('plain-remark.mjs', import.meta.url));
const CORPUS = fileURLToPath(new URL('../../shared/corpus', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'tracelint-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
// Node reads those certificates at every start, which would flatter the ratios. Only npm keeps them.
const npmEnv = { ...process.env };
delete process.env.NODE_EXTRA_CA_CERTS;
process.env.XDG_CACHE_HOME = join(scratch, 'cache');

function checkOf(files, status = 0) {
  const cwd = mkdtempSync(join(scratch, 'work-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return { cwd, args: [CLI, '--max-warnings', '0'], statuses: [status] };
}

const checkOfGoals = (goals) => checkOf(agentTeamsWorkspace(goals));

/** A check of copies, by their names in the copy, so that no repository around the corpus plays a part. */
function checkOfCorpus(folders) {
  const cwd = mkdtempSync(join(scratch, 'corpus-'));
  for (const [name, folder] of Object.entries(folders))
    cpSync(join(CORPUS, folder), join(cwd, name), { recursive: true });
  return { cwd, args: [CLI], statuses: [0, 1] };
}

const ms = (time) => `${Math.round(time).toLocaleString('en')} ms`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const verdict = (value, limit) => (value <= limit ? 'met' : 'missed');

function ratioRow(work, against, [time, base], limit) {
  const ratio = time / base;
  row(work, ms(time), `${against}, ${ms(base)}`, `${ratio.toFixed(2)}×`, `${limit}×, ${verdict(ratio, limit)}`);
}

function withCorpus(work, measure) {
  if (existsSync(CORPUS)) return measure(work);
  row(work, 'not measured: there is no corpus in ../shared', '', '', '');
}

function againstRemark(work, check, limit) {
  const remark = { cwd: check.cwd, args: [PLAIN_REMARK], printsItsTime: true };
  ratioRow(work, 'plain remark', medianTimes([check, remark], 11), limit);
}

async function againstColdCheck(work, check, typed) {
  ratioRow(work, 'a cold check', await keystrokeAndColdTimes(check, typed), 0.15);
}

const growth = (work, large, against, small) => ratioRow(work, against, medianTimes([large, small], 3), 11);

const ROWS = {
  real: () =>
    withCorpus('Real Spec Kit and Kiro projects', (work) =>
      againstRemark(work, checkOfCorpus({ 'spec-kit': 'spec-kit', kiro: 'kiro' }), 0.2),
    ),
  openspec: () =>
    withCorpus("OpenSpec's own specs", (work) => {
      const check = checkOfCorpus({ '.': 'openspec/Fission-AI+OpenSpec' });
      const theirs = { ...check, ...installOpenSpec(join(scratch, 'openspec'), npmEnv) };
      ratioRow(work, '`openspec validate --all`', medianTimes([check, theirs], 11), 0.6);
    }),
  start: () => ratioRow('5 goals', '`node -e 0`', medianTimes([checkOfGoals(5), { args: ['-e', '0'] }], 31), 4.5),
  goals: () => againstRemark('250 goals (1 MB)', checkOfGoals(250), 0.25),
  keystroke: () => againstColdCheck('Keystroke, 250 goals', checkOfGoals(250), IN_TEST_CASES),
  'real-keystroke': () =>
    withCorpus('Keystroke, real', async (work) => {
      for (const [dialect, typed] of Object.entries(IN_REAL_DOCUMENTS)) {
        const check = { ...checkOfCorpus({ '.': typed.project }), args: [CLI, typed.workspace] };
        await againstColdCheck(`${work} ${dialect}`, check, typed);
      }
    }),
  memory() {
    const check = checkOfGoals(2500);
    const peak = median([1, 2, 3].map(() => peakMegabytes(check)));
    row('2,500 goals, peak memory', `${Math.round(peak)} MB`, '', '', `350 MB, ${verdict(peak, 350)}`);
  },
  growth() {
    growth('2,500 goals (10 MB)', checkOfGoals(2500), '250 goals', checkOfGoals(250));
    growth('2,500 goals full of faults', checkOf(faultyWorkspace(2500), 1), '250', checkOf(faultyWorkspace(250), 1));
    growth('8,000 Kiro tasks', checkOf(kiroSpec(8000)), '800', checkOf(kiroSpec(800)));
  },
  refusals() {
    const commands = PAST_THE_LIMITS.map(({ file, content }) => ({
      ...checkOf({ ...agentTeamsWorkspace(2), [file]: content() }, 1),
      args: ['--max-old-space-size=512', CLI],
    }));
    const slowest = Math.max(...medianTimes(commands, 3));
    row(`Slowest of ${commands.length} refusals`, ms(slowest), '', '', `2,000 ms, ${verdict(slowest, 2000)}`);
  },
};

function others() {
  const workloads = [5, 250].map(checkOfGoals);
  const programs = { tracelint: [CLI], ...installOthers(join(scratch, 'others'), npmEnv) };
  console.log('\n| Program | 5 goals | 250 goals |\n|---|---|---|');
  for (const [name, args] of Object.entries(programs)) {
    const commands = workloads.map(({ cwd }) => ({ cwd, args, statuses: [0, 1] }));
    row(name, ...medianTimes(commands, 3).map(ms));
  }
}

const { values, positionals } = parseArgs({ options: { others: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`no row is called "${unknown}"; expected any of: ${Object.keys(ROWS).join(', ')}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores\n`);
console.log('| Work | Measured | Against | Ratio | Target |\n|---|---|---|---|---|');
for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) await ROWS[name]();
if (values.others) others();

import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { bundledSource } from './test/support/bundled-source.js';

// Generous, because a timeout guards against a hang and measures nothing.
const testTimeout = 120_000;
// A module can be mocked only where Vitest loads the source itself, and again for each file. That is slow.
const MOCKING = ['test/model/windows-paths.test.ts'];

/** Linux's folder in memory, where files cost a third as much. A container's is small, and runs no program. */
function memoryFolder() {
  const folder = '/dev/shm';
  if (!existsSync(folder)) return {};
  const { bavail, bsize } = statfsSync(folder);
  const runsPrograms = !/ \/dev\/shm .*noexec/.test(readFileSync('/proc/mounts', 'utf8'));
  return runsPrograms && bavail * bsize > 2 ** 30 ? { TMPDIR: folder } : {};
}

// These tests use no network, and a Node that is given certificates takes three times as long to start.
const offline = { ...memoryFolder(), NODE_EXTRA_CA_CERTS: '' };
const bundled = bundledSource(import.meta.dirname);
// Vitest asks for the `development` build of each package, and micromark's logs and asserts at every character.
const asShipped = {
  name: 'as-shipped',
  configResolved({ ssr }) {
    ssr.resolve.conditions = ['node'];
  },
};

/** Starting a program costs more as a worker's memory grows, so the tests that run git most go first. */
class GitFirst extends BaseSequencer {
  async sort(files) {
    const runsGit = ({ moduleId }) => Number(/\/test\/(?:history|check|claims)\//.test(moduleId));
    return (await super.sort(files)).sort((a, b) => runsGit(b) - runsGit(a));
  }
}

// V8 11, in Node 20, starts to optimise code so early that it costs these tests more than it saves.
const execArgv = process.versions.v8.startsWith('11.') ? ['--interrupt-budget=1000000'] : [];

const project = (name: string, include: string[], options = {}) => ({
  plugins: include === MOCKING ? [] : [bundled, asShipped],
  test: { name, include, isolate: include === MOCKING, testTimeout, hookTimeout: 5 * testTimeout, ...options },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: GitFirst },
    projects: [
      project('unit', ['test/**/*.test.ts'], {
        exclude: ['test/corpus/**', 'test/programs/**', ...MOCKING],
        env: offline,
        execArgv,
      }),
      project('mocking', MOCKING),
      project('corpus', ['test/corpus/**/*.test.ts']),
      project('programs', ['test/programs/**/*.test.ts']),
    ],
  },
});

import { defineConfig } from 'vitest/config';

// Generous, because a timeout guards against a hang and measures nothing.
const testTimeout = 120_000;
const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, testTimeout, hookTimeout: 5 * testTimeout },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['test/**/*.test.ts'], ['test/corpus/**', 'test/programs/**']),
      project('corpus', ['test/corpus/**/*.test.ts']),
      project('programs', ['test/programs/**/*.test.ts']),
    ],
  },
});

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES = '.team/**/*.md';
const CONTEXTLINT = '@contextlint/cli@0.5.3';
const MARKDOWNLINT = 'markdownlint-cli2@0.22.1';

// contextlint's rules for unique and undefined IDs, the part of the job that it can do.
const CONTEXTLINT_RULES = [
  { rule: 'tbl006', options: { files: '*.md', column: 'ID' } },
  {
    rule: 'ref002',
    options: { definitions: 'spec.md', references: ['testcases.md'], idColumn: 'ID', idPattern: '^G-\\d+$' },
  },
];

/** Installs two other linters in a scratch folder, and gives each one's arguments for node. */
export function installOthers(folder) {
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', CONTEXTLINT, MARKDOWNLINT], {
    stdio: 'ignore',
  });
  const config = join(folder, 'contextlint.config.json');
  writeFileSync(config, JSON.stringify({ rules: CONTEXTLINT_RULES }));
  return {
    [CONTEXTLINT]: [join(folder, 'node_modules/@contextlint/cli/dist/index.js'), '--config', config, FILES],
    [MARKDOWNLINT]: [join(folder, 'node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs'), FILES],
  };
}

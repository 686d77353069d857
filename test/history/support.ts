import { readdirSync } from 'node:fs';
import { fixture } from '../support/project.js';
import { REWRITES } from '../support/rewrites.js';

export const LITE = '.team/spec-lite.md';

export const BY_NAME = Object.assign({}, ...REWRITES);

export function documentsOf(folder) {
  const files = readdirSync(folder.root, { recursive: true }).filter((name) => name.endsWith('.md'));
  return Object.fromEntries(files.map((file) => [file, folder.read(file)]));
}

export async function rewrite(folder, names) {
  for (let [file, text] of Object.entries(documentsOf(folder))) {
    for (const name of names) text = await BY_NAME[name](text);
    folder.write({ [file]: text });
  }
  return folder;
}

/** A fixture, committed on `main`, with a branch checked out. */
export function branched(name, prepare = (_folder) => {}) {
  const folder = fixture(name);
  prepare(folder);
  folder.commit().git('checkout', '--quiet', '-b', 'work');
  return folder;
}

export async function changeFindings(folder, rule = '', ...args) {
  const { findings } = await folder.check('--since', 'main', ...args);
  return findings.filter((finding) => finding.rule.startsWith(`change/${rule}`));
}

export const idsOf = async (folder, rule) => (await changeFindings(folder, rule)).map(({ id }) => id).sort();
export const messagesOf = async (folder, rule) => (await changeFindings(folder, rule)).map(({ message }) => message);

/** The lines of the text report that sum the comparison up. */
export async function summaryOf(folder, ...args) {
  const { stdout, stderr } = await folder.run('--since', 'main', ...args);
  return /^since main: (.*?)(?:; merge base \w+)?\n((?: .*\n)*)/m.exec(stdout)?.slice(1).join('\n').trim() ?? stderr;
}

import { describe, expect, it } from 'vitest';
import { rules } from '../../rules/index.generated.js';
import { pages } from '../../rules/pages.generated.js';
import { json, project } from '../support/project.js';

// A fenced block whose info string names a path is a file. `committed` after the path commits it first.
const FILE_BLOCK = /^(`{3,})\w+ (\S+)( committed)?\n([\s\S]*?)^\1$/gm;

function example(page, from, to) {
  const text = page.slice(page.indexOf(`\n## ${from}\n`), page.lastIndexOf(`\n## ${to}\n`));
  const blocks = [...text.matchAll(FILE_BLOCK)];
  const filesOf = (committed) =>
    Object.fromEntries(blocks.filter((block) => Boolean(block[3]) === committed).map((block) => [block[2], block[4]]));
  const args = /^With `tracelint ([^`]+)`/m.exec(text)?.[1].split(' ') ?? [];
  return { args, committed: filesOf(true), files: filesOf(false) };
}

describe.each(rules.map(({ name }) => name))('%s', (name) => {
  const page = pages[name];

  it('is raised by its wrong example, in both languages, and not by its right one', async () => {
    expect(page).toMatch(new RegExp(`^# ${name}\n[^]+\n## Why\n[^]+\n## Wrong\n[^]+\n## Right\n[^]+\n## Options\n`));
    const wrong = example(page, 'Wrong', 'Right');
    const right = example(page, 'Right', 'Options');
    const folder = project(wrong.committed);
    if (Object.keys(wrong.committed).length > 0) folder.commit();
    const raised = async (args) => (await json(folder.root, args)).findings.filter(({ rule }) => rule === name);

    folder.write(wrong.files);
    const [english] = await raised(wrong.args);
    const [chinese] = await raised([...wrong.args, '--lang', 'zh']);
    expect(english?.help).toBeTruthy();
    expect(`${chinese.message} ${chinese.help}`).toMatch(/\p{Script=Han}/u);
    expect(`${english.message} ${english.help} ${chinese.message} ${chinese.help}`).not.toContain('{id}');
    expect(chinese.fingerprint).toBe(english.fingerprint);

    folder.write(right.files);
    expect(await raised(right.args)).toEqual([]);
  });
});

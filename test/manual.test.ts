import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, project, REPOSITORY, run } from './support/project.js';

const read = (name) => readFileSync(join(REPOSITORY, name), 'utf8');
const pagesIn = (folder) =>
  readdirSync(join(REPOSITORY, folder), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
const block = (page, language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(read(page))[1];
const anchorsOf = (page) =>
  (read(page).match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('has no broken link, and no page that the README leaves out', () => {
  const broken = ['README.md', ...pagesIn('docs'), ...pagesIn('rules')].flatMap((page) => {
    const prose = read(page).replace(/^(`{3,})[\s\S]*?^\1$|`[^`\n]*`/gm, '');
    return [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const resolves = existsSync(join(REPOSITORY, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return resolves ? [] : `${page} ${link}`;
    });
  });
  expect(broken).toEqual([]);
  expect(pagesIn('docs').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

it("shows the broken example's real report in the README", async () => {
  // In a repository of its own, since the report rests on a whole history.
  const clone = project().commit();
  cpSync(join(REPOSITORY, 'fixtures/broken-wish-list'), clone.path('fixtures/broken-wish-list'), { recursive: true });
  expect(await clone.commit().run('fixtures/broken-wish-list')).toMatchObject({
    code: 1,
    stdout: block('README.md', 'text'),
  });
});

it("passes the README's first example", async () => {
  const example = block('README.md', 'sh').trim().split(' ').at(-1);
  expect(await run(REPOSITORY, [example])).toMatchObject({ code: 0, stdout: expect.stringContaining('PASS') });
});

it('gives a configuration that loads and applies', async () => {
  const folder = fixture('broken').write({ 'tracelint.config.yaml': block('docs/configuration.md', 'yaml') });
  const { stdout } = await folder.run();
  expect(stdout).toContain('没有对应的定义');
  expect(stdout).not.toContain('id/gap');
});

it('lists every option of check', async () => {
  const options = (await run(REPOSITORY, ['check', '--help'])).stdout.match(/(?<=^ {2})--[\w-]+/gm);
  expect(options.filter((option) => !read('docs/commands.md').includes(`\`${option}`))).toEqual([]);
});

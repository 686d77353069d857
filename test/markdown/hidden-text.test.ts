import { describe, expect, it } from 'vitest';
import { Parser } from '../../src/markdown/parser.js';

/** Each fault as its kind, its line and the text that it hides. `'''` stands for three backticks. */
function faultsIn(written, lineEnd = '\n') {
  const text = written.replaceAll("'''", '```').replaceAll('\n', lineEnd);
  return new Parser().parse('/a.md', text).markupFaults.map(({ fault, start, hidden }) => {
    const words = text.slice(hidden.start, hidden.end).replaceAll('```', '').trim().replace(/\s+/g, ' ');
    return `${fault} ${text.slice(0, start).split('\n').length}: ${words}`;
  });
}

const TASKS = '\n## Later\n\n- [ ] T2 Ship\n\n';
const HIDDEN = '## Later - [ ] T2 Ship';

describe('a fence or comment left open', () => {
  it.each([
    ['the end of the file', `'''sh\nmake\n${TASKS}`, `openFence 1: make ${HIDDEN}`],
    ['a block with a language', `'''sh\nmake\n${TASKS}'''js\nrun()\n'''\n`, `openFence 1: make ${HIDDEN}`],
    ['a block of tildes', `~~~\nmake\n${TASKS}~~~js\nrun()\n~~~\n`, `openFence 1: make ${HIDDEN}`],
    ['a block without a language', `'''\nmake\n${TASKS}'''\nrun\n'''\n\nEnd\n`, `openFence 1: make ${HIDDEN} run End`],
    ['a stray line', `'''sh\nmake\n${TASKS}'''\n`, `openFence 1: make ${HIDDEN}`],
    ['a block, when it quotes Markdown', `'''md\n# A\n${TASKS}'''sh\nmake\n'''\n`, `openFence 1: # A ${HIDDEN}`],
    ['nothing, when it is the last line', "Text\n\n'''\n", 'openFence 3: '],
    ['the end of the file, as a comment', `<!-- note\n${TASKS}`, `openComment 1: note ${HIDDEN}`],
    ['a later comment', `<!-- note\n${TASKS}<!-- other -->\n`, `openComment 1: note ${HIDDEN}`],
    ['an arrow', `<!-- note\n${TASKS}draft --> done\n`, `openComment 1: note ${HIDDEN} draft -->`],
    ['a comment in a later row', '| a |\n| - |\n| 1 <!-- x |\n| 2 <!-- y --> |\n', 'openComment 3: x | | 2'],
  ])('is found when it is closed by %s', (_, text, fault) => {
    expect(faultsIn(text)).toEqual([fault]);
    expect(faultsIn(text, '\r\n')).toEqual([fault]);
  });

  it('is the last line of quoted Markdown that holds a fence as long as its own', () => {
    expect(faultsIn(`'''md\n# A\n'''sh\nmake\n'''\n'''js\nrun()\n'''\n'''\n${TASKS}`)).toEqual([
      `openFence 9: ${HIDDEN}`,
    ]);
  });

  it.each([
    ['quoted Markdown', `'''markdown\n${TASKS}'''\n`],
    ['quoted Markdown with no language', `'''\n${TASKS}'''\n`],
    ['a longer fence around a shorter one', `\`'''\n${TASKS}'''sh\nmake\n'''\n\`'''\n`],
    ['tildes around backticks', `~~~\n'''sh\nmake\n'''\n~~~\n`],
    ['a quotation with a fence in it', "'''md\n> '''go\n> run()\n> '''\n'''\n"],
    ['a here-document', `'''sh\ncat <<END\n${TASKS}END\n'''\n`],
    ['an indented example in code', "'''py\ndef f():\n    '''py\n    f()\n    '''\n'''\n"],
    ['a part that is commented out', `<!--\n${TASKS}-->\n`],
    ['such a part with a comment inside', `<!--\n${TASKS}<!-- why -->\n-->\n`],
  ])('is not %s', (_, text) => {
    expect(faultsIn(text)).toEqual([]);
  });
});

it('finds one fault in a quoted page with front matter and a fence of its own', () => {
  const page = "'''yaml\n---\ntitle: A\n---\n\n## Part\n\n'''sh\nmake\n'''\n\nMore\n'''\n\nEnd\n";
  expect(faultsIn(page)).toEqual(['openFence 13: End']);
});

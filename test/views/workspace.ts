/** Two goals that share a contract. AC-002 has no test case. */
export function workspace(root = '.team') {
  const task = (number, title, criterion, more = '') =>
    `---\nid: task-00${number}\ntitle: ${title}\n${more}---\n\n## Acceptance criteria\n\n- [ ] ${criterion}\n`;
  return {
    [`${root}/spec.md`]: `# Rooms

> Grade: M | Status: developing | Version: v1.0

## Requirements

- G-001: Book a room
- G-002: Cancel a booking
`,
    [`${root}/testcases.md`]: `# Cases

| ID | Goal | Description |
|---|---|---|
| AC-001 | G-001 | A free room can be booked |
| AC-002 | G-001 | A taken room is refused |
| AC-003 | G-002 | Cancelling frees the room |

| ID | AC | API | Title | Expected |
|---|---|---|---|---|
| TC-001 | AC-001 | API-001 | Book at noon | Booked |
| TC-002 | AC-003 | API-001 | Cancel at noon | Free |
`,
    [`${root}/design.md`]: '# Design\n\n### DEC-001: One table\n\n- **Goals**: G-001\n- **Related API**: API-001\n',
    [`${root}/contracts.md`]: '# Contracts\n\n### API-001: Bookings\n\n- **Path**: `POST /bookings`\n',
    [`${root}/tasks/task-001.md`]: task(1, 'Build booking', 'AC-001', 'test_ref: TC-001\n'),
    [`${root}/tasks/task-002.md`]: task(2, 'Build cancelling', 'AC-003', 'depends_on: [task-001]\n'),
  };
}

/** Titles that some output format would take for its own syntax. */
export const AWKWARD_TITLES = [
  'say "hi" and \'bye\'',
  '</script><img src=x onerror=document.title=1>',
  '<!-- <b>bold</b> &amp; &#35; #35; &',
  'back\\slash \\n \\N \\l end\\',
  '**bold** _it_ `code` [a](b) ~~x~~',
  'a --> b; c -.-> d {e} [f] (g) |h|',
  'end',
  'set the direction TB now',
  '%% comment %%{init: {}}%%',
  'fa:fa-car $$x^2$$ :::goal',
  'style a fill:#f00; classDef b',
  '1. first',
  '- second',
  'www.example.com me@example.com',
  '中文「标题」，全角；😀',
];

/** A workspace with a goal for each title. Every mark is escaped, so the title is exactly the text given. */
export function goalsTitled(titles) {
  const escaped = (title) => title.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const rows = titles.map((title, index) => `| G-${String(index + 1).padStart(3, '0')} | ${escaped(title)} |\n`);
  return { '.team/spec.md': `# Spec\n\n## Requirements\n\n| ID | Description |\n|---|---|\n${rows.join('')}` };
}

export const RESULTS = `<testsuite name="rooms">
  <testcase classname="rooms" name="TC-001 books"/>
  <testcase classname="rooms" name="TC-002 cancels &lt;now&gt;"><failure message="still taken"/></testcase>
</testsuite>
`;

import { type Unread, unread } from '../../src/dialects/unread/facts.js';
import { groupBy } from '../../src/model/collections.js';
import { defineRule, type Message } from '../../src/model/rule.js';

const QUOTED_LENGTH = 60;
/** Each of these is a fault of its own. The others are one habit of a file's author, and one finding. */
const ONE_BY_ONE: readonly Unread['cause'][] = ['key', 'pattern', 'kind'];

const messages: Record<Unread['cause'], Message> = {
  box: {
    en: [
      '"{text}" looks like a task, and is not read as one',
      'write it as the other tasks are, such as "- [ ] {like} …"; give a checklist a heading of its own',
    ],
    zh: [
      '「{text}」看起来是任务，但没有被当作任务读取',
      '请按其他任务的格式书写，如「- [ ] {like} …」；检查清单请放在单独的标题下',
    ],
  },
  indentedBox: {
    en: [
      'this box is not read, because Markdown takes it for code or HTML',
      'indent it less, or put a blank line after the HTML tag above it',
    ],
    zh: ['这个复选框被 Markdown 当成了代码或 HTML，因而没有被读取', '请减少缩进，或在上面的 HTML 标签后加一个空行'],
  },
  definition: {
    en: ['"{text}" looks like a definition, and is not read as one', 'write it as "{like}" is written'],
    zh: ['「{text}」看起来是定义，但没有被读取', '请按「{like}」的格式书写'],
  },
  stray: {
    en: [
      '"{text}" is not read, because it stands under no requirement of that number',
      'put it under a heading such as "### Requirement {like}"',
    ],
    zh: ['「{text}」不在对应编号的需求之下，没有被读取', '请把它放到「### 需求 {like}」这样的标题下'],
  },
  joined: {
    en: ['criterion {text} has lost its line break, and is not read', 'start each criterion on a line of its own'],
    zh: ['验收标准 {text} 前的换行丢了，因而没有被读取', '请让每条验收标准独占一行'],
  },
  reused: {
    en: [
      '{text} already stands for something else, so this is not read as a requirement',
      'give it an ID that is not yet used; if it only goes over the first, say so in its words',
    ],
    zh: ['{text} 已用于别的内容，因而这一条没有被当作需求读取', '请换一个未使用的 ID；若只是复述，请沿用原条目的措辞'],
  },
  citation: {
    en: [
      '"{text}" stands where a link is declared, and is not read as one',
      'write an ID such as {like}, or move the words out of the list',
    ],
    zh: ['「{text}」位于声明关联的位置，但没有被当作 ID 读取', '请写成 {like} 这样的 ID，或把这些文字移出列表'],
  },
  label: {
    en: ['"{text}" is not read as a citation', 'start its line with "_{like}:"'],
    zh: ['「{text}」没有被当作引用读取', '请以「_{like}:」开头'],
  },
  key: {
    en: ['the key "{text}" is not read', 'did you mean {like}?'],
    zh: ['键「{text}」没有被读取', '是否想写 {like}？'],
  },
  openFence: {
    en: [
      'a code fence is left open or nested here, so the text after it is taken for code and not read',
      'close it with a line of as many backticks or tildes; give a sample that holds fences a longer one',
    ],
    zh: ['代码块没有闭合，其后的内容没有被读取', '用同样数量的反引号或波浪线闭合它'],
  },
  fenced: {
    en: [
      'this code block holds a task or a definition that stands nowhere else, and is not read',
      'close the fence above it, or name a language such as "markdown" if it is a sample',
    ],
    zh: [
      '这个代码块里有别处没有的任务或定义，因而没有被读取',
      '请闭合它上方的代码块；若它只是示例，请标明 markdown 等语言',
    ],
  },
  openComment: {
    en: ['this comment is left open, so what follows it is not read', 'close it with -->'],
    zh: ['注释没有闭合，其后的内容没有被读取', '用 --> 闭合它'],
  },
  file: {
    en: [
      '{file} holds tasks or definitions, and is not read',
      'move them into {like}, or list the file under "ignore" in the configuration',
    ],
    zh: ['{file} 中有任务或定义，但这个文件没有被读取', '请把它们移入 {like}，或把该文件加入配置的 ignore'],
  },
  fileName: {
    en: ['{file} is not read under this name', 'rename it {like}'],
    zh: ['{file} 的文件名不对，因而没有被读取', '请改名为 {like}'],
  },
  pattern: {
    en: ['no file matches {like}', 'correct the path, or remove it from the scheme'],
    zh: ['没有文件匹配 {like}', '请改正路径，或从方案中删除它'],
  },
  kind: {
    en: [
      'no {like} could be read, though the scheme describes that kind',
      'correct its pattern or its files, or remove the kind',
    ],
    zh: ['方案描述了 {like}，但一条也没有读到', '请改正它的 pattern 或文件，或删除这个种类'],
  },
};

export default defineRule({
  name: 'doc/unread',
  summary: {
    en: 'Something looks like a part of the workspace, and was not read',
    zh: '有内容看起来属于工作区，但没有被读取',
  },
  severity: 'gate',
  needs: unread,
  messages,
  *check(graph) {
    const identityOf = ({ cause, like }: Unread): string => (ONE_BY_ONE.includes(cause) ? (like ?? '') : '');
    const causes = groupBy(
      graph.workspace.facts.get(unread) ?? [],
      (each) => `${each.span.file} ${each.cause} ${identityOf(each)}`,
    );
    for (const [first, ...others] of causes.values()) {
      if (!first) continue;
      const { cause, span, like = '1.1' } = first;
      const written = graph.textAt(span);
      const text = written.length > QUOTED_LENGTH ? `${written.slice(0, QUOTED_LENGTH)}…` : written;
      yield {
        message: cause,
        span,
        identity: identityOf(first),
        size: others.length + 1,
        habit: cause.startsWith('open') ? undefined : cause,
        isProjectHabit: true,
        data: { text, like, file: graph.nameOf(span.file) },
        related: others.map((other) => ({ span: other.span, label: { en: 'not read either', zh: '也没有被读取' } })),
      };
    }
  },
});

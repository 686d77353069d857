import { markOf } from '../../src/dialects/handoffs/facts.js';
import type { HandoffRow } from '../../src/model/handoff.js';
import { defineRule } from '../../src/model/rule.js';
import { contextOf, nameOf, saysPass } from './forms.js';

// A plain relative path to a file or a folder; patterns, addresses and prose cannot be looked up.
const PLAIN_PATH =
  /^(?!\/)[\p{L}\p{N}_.@+-]*(?:(?:\/[\p{L}\p{N}_.@+-]+)*\/|(?:\/[\p{L}\p{N}_.@+-]+)*\.[A-Za-z]\w{0,9})$/u;

const AFTER_PATH = /(?<=\.[A-Za-z]\w{0,9})(?::\d[\d-]*)?(?: ?\([^()]*\))?$/;

function pathsIn({ cells, text }: HandoffRow): string[] {
  const cell = cells.find(({ header }) => /路径|path|location/.test(header))?.text;
  const quoted = [...(cell ?? text).matchAll(/`([^`]+)`/g)].map(([, path]) => path as string);
  const written = quoted.length > 0 ? quoted : (cell?.split(/[,、;]|<br ?\/?>/) ?? []).map((each) => each.trim());
  return written
    .map((path) => path.slice(0, 400).replace(AFTER_PATH, ''))
    .filter((path) => path.length < 300 && !path.includes('...') && PLAIN_PATH.test(path));
}

export default defineRule({
  name: 'handoff/contradiction',
  summary: { en: 'A handoff contradicts itself or the files', zh: '交接内容自相矛盾，或与文件不符' },
  severity: 'error',
  messages: {
    failedRow: {
      en: ['{name} says {pass}, but this row failed', 'mend what failed, or change the verdict'],
      zh: ['{name} 的结论是 {pass}，但这一行未通过', '修复未通过的项，或修改结论'],
    },
    absentArtifact: {
      en: ['{path} is marked present in {name}, and is not there', 'correct the path, or mark it ❌'],
      zh: ['{name} 标记 {path} 存在，但它并不存在', '改正路径，或标记为 ❌'],
    },
  },
  *check(graph) {
    for (const written of graph.workspace.handoffs.filter(({ headless }) => !headless)) {
      const { handoff } = contextOf(written, graph);
      const { verdict, artifactsPart = '' } = handoff.template;
      const name = nameOf(handoff);
      const id = handoff.task?.id;
      const stated = verdict && handoff.parts.get(verdict.part);
      if (stated && saysPass(handoff)) {
        const related = [{ span: stated.body, label: { en: 'the verdict', zh: '结论' } }];
        for (const row of verdict.restsOn.flatMap((key) => handoff.parts.get(key)?.rows ?? [])) {
          if (markOf(row) === 'failed')
            yield {
              message: 'failedRow',
              span: row.span,
              id,
              identity: name,
              data: { name, pass: verdict.pass },
              related,
            };
        }
      }
      for (const row of handoff.parts.get(artifactsPart)?.rows ?? []) {
        const absent =
          markOf(row) === 'passed' ? pathsIn(row).filter((path) => handoff.pathExists(path) === false) : [];
        for (const path of absent)
          yield { message: 'absentArtifact', span: row.span, id, identity: path, data: { name, path } };
      }
    }
  },
});

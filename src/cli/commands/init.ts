import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import { fill } from '../../model/language.js';
import { GRADES } from '../../model/workspace.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, langOption, oneOf, type ProjectFlags } from '../options.js';

const WORDS = {
  written: { en: 'wrote {file}', zh: '已写入 {file}' },
  kept: { en: 'kept  {file}, which exists', zh: '已保留 {file}（文件已存在）' },
  next: {
    en: 'Replace the text in [brackets], then run "tracelint check --phase {phase}".',
    zh: '请替换 [方括号] 中的文字，然后运行「tracelint check --phase {phase}」。',
  },
  nothing: { en: 'Nothing to write.', zh: '没有需要写入的文件。' },
  otherGrade: {
    en: '{file} still says {declared}; change it to {grade} for that grade to apply.',
    zh: '{file} 仍是 {declared}；改为 {grade} 后才会按新级别检查。',
  },
};

export function initCommand(program: Command, io: Io): void {
  program
    .command('init')
    .description('write blank Agent Teams documents in .team/; never overwrites')
    .argument('[path]', "the project's folder", '.')
    .option(
      '--grade <S+|S|M|L>',
      "the size of the feature (default: the workspace's, where there is one)",
      oneOf(GRADES),
    )
    .option('--phase <1-5>', 'write the documents that are due up to this phase (default: 1)', oneOf([1, 2, 3, 4, 5]))
    .addOption(langOption())
    .addOption(configOption())
    .action(async (path: string, flags: ProjectFlags) => {
      const { initWorkspace } = await import('../../app/init.js');
      const project = await openProject({ ...flags, cwd: io.cwd, paths: [path] });
      const { files, otherGrade } = initWorkspace(project, path);
      const { lang, phase = 1 } = project.settings;
      const lines = [
        ...files.map(({ file, written }) => fill(WORDS[written ? 'written' : 'kept'][lang], { file }, lang)),
        ...(otherGrade ? [fill(WORDS.otherGrade[lang], otherGrade, lang)] : []),
        fill(WORDS[files.some(({ written }) => written) ? 'next' : 'nothing'][lang], { phase }, lang),
      ];
      io.stdout(`${lines.map(printable).join('\n')}\n`);
    });
}

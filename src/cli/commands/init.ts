import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import { UsageError } from '../../model/errors.js';
import { fill } from '../../model/language.js';
import { GRADES, PHASES } from '../../model/workspace.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, langOption, oneOf, type ProjectFlags } from '../options.js';
import { progressLine } from '../progress.js';

const WORDS = {
  written: { en: 'wrote {file}', zh: '已写入 {file}' },
  kept: { en: 'kept  {file}, which exists', zh: '已保留 {file}（文件已存在）' },
  next: {
    en: 'Replace the text in [brackets], then run "tracelint check --phase {phase}".',
    zh: '请替换 [方括号] 中的文字，然后运行「tracelint check --phase {phase}」。',
  },
  check: {
    en: 'Read it over, then run "tracelint". From now on an error fails the check.',
    zh: '请核对后运行「tracelint」。此后，错误会使检查不通过。',
  },
  paste: { en: 'To use this scheme, copy it into that file.', zh: '如需使用这个体系，请把它复制到该文件中。' },
  nothing: { en: 'Nothing to write.', zh: '没有需要写入的文件。' },
  otherGrade: {
    en: '{file} still says {declared}; change it to {grade} for that grade to apply.',
    zh: '{file} 仍是 {declared}；改为 {grade} 后才会按新级别检查。',
  },
};

async function writeInferred(path: string, flags: ProjectFlags, io: Io): Promise<void> {
  if (flags.grade || flags.phase)
    throw new UsageError({
      en: '--infer writes a configuration, which has no --grade or --phase',
      zh: '--infer 写的是配置，不能与 --grade 或 --phase 一起使用',
    });
  const { initInferred } = await import('../../app/init-inferred.js');
  const project = await openProject({ ...flags, cwd: io.cwd, paths: [path] });
  const { lang } = project.settings;
  const progress = progressLine(io);
  try {
    const { file, written, text } = initInferred(project, path, progress.update);
    progress.clear();
    const [first, last] = written ? [WORDS.written, WORDS.check] : [WORDS.kept, WORDS.paste];
    const lines = [fill(first[lang], { file }, lang), '', ...text.split('\n'), last[lang]];
    io.stdout(`${lines.map(printable).join('\n')}\n`);
  } finally {
    progress.clear();
  }
}

export function initCommand(program: Command, io: Io): void {
  program
    .command('init')
    .description('write blank Agent Teams documents in .team/, or a configuration with --infer; never overwrites')
    .argument('[path]', "the project's folder", '.')
    .option(
      '--grade <S+|S|M|L>',
      "the size of the feature (default: the workspace's, where there is one)",
      oneOf(GRADES),
    )
    .option('--phase <1-5>', 'write the documents that are due up to this phase (default: 1)', oneOf(PHASES))
    .option('--infer', 'write the ID scheme that the Markdown follows as tracelint.config.yaml')
    .addOption(langOption())
    .addOption(configOption())
    .action(async (path: string, flags: ProjectFlags & { infer?: boolean }) => {
      if (flags.infer) return writeInferred(path, flags, io);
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

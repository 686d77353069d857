import type { Command } from 'commander';
import { rulesAt } from '../../app/list-rules.js';
import type { Localized } from '../../model/language.js';
import { toJson } from '../../report/json.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, formatOption, langOption, type ProjectFlags, pluginsOption } from '../options.js';

const GATE: Localized = {
  en: 'gate: a warning while people work, and an error with --phase. "tracelint explain RULE" says more.',
  zh: 'gate：平时为警告，给出 --phase 时为错误。详情见 "tracelint explain RULE"。',
};

export function rulesCommand(program: Command, io: Io): void {
  program
    .command('rules')
    .description('list the rules, with those that the configuration adds')
    .addOption(formatOption('text'))
    .addOption(langOption())
    .addOption(configOption())
    .addOption(pluginsOption())
    .action(async (flags: ProjectFlags & { format?: string }) => {
      const { format, lang = 'en' } = flags;
      const { rules, remark } = await rulesAt({ ...flags, cwd: io.cwd });
      if (remark) io.stderr(`tracelint: ${printable(remark.messageIn(lang))}\n`);
      const listed = rules.map(({ name, severity, summary }) => ({ name, severity, summary: summary[lang] }));
      const width = Math.max(...listed.map(({ name }) => name.length));
      const lines = listed.map(
        ({ name, severity, summary }) => `${name.padEnd(width)}  ${severity.padEnd(7)}  ${printable(summary)}`,
      );
      io.stdout(format === 'json' ? toJson({ version: 1, rules: listed }) : `${lines.join('\n')}\n\n${GATE[lang]}\n`);
    });
}

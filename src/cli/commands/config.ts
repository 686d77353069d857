import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import { noSuch } from '../../model/errors.js';
import type { Language } from '../../model/language.js';
import { absolutePath, relativePath } from '../../model/paths.js';
import type { AppliedValue } from '../../model/settings.js';
import { toJson } from '../../report/json.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, formatOption, langOption, type ProjectFlags, pluginsOption } from '../options.js';

const WORDS = {
  en: {
    none: 'No configuration applies, so every value is its default.',
    file: 'Configuration: ',
    ignored: 'It ignores this path.',
  },
  zh: { none: '没有适用的配置，所有值都是默认值。', file: '配置：', ignored: '该配置忽略此路径。' },
};

interface Shown {
  file: string | null;
  ignored: boolean;
  values: AppliedValue[];
}

function asText({ file, ignored, values }: Shown, lang: Language): string {
  const words = WORDS[lang];
  if (file === null) return `${words.none}\n`;
  const lines = values.map(
    ({ key, value, from }) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}  # ${from}`,
  );
  return `${[words.file + file, ...(ignored ? [words.ignored] : []), '', ...lines].map(printable).join('\n')}\n`;
}

export function configCommand(program: Command, io: Io): void {
  program
    .command('config')
    .description('print the configuration that applies to a path, and where each value comes from')
    .argument('[path]', 'a file or folder', '.')
    .addOption(formatOption('text'))
    .addOption(langOption())
    .addOption(configOption())
    .addOption(pluginsOption().hideHelp())
    .action(async (path: string, flags: ProjectFlags & { format?: string }) => {
      const { tree, cwd, settings } = await openProject({ ...flags, cwd: io.cwd, paths: [path] });
      const target = absolutePath(cwd, path);
      if (!tree.kindOf(target)) throw noSuch('file or folder', path);
      const { config, lang } = settings;
      const own = config.files.at(-1);
      const shown = {
        file: own ? relativePath(cwd, own) : null,
        ignored: config.isIgnored(target),
        values: config.applied(),
      };
      io.stdout(flags.format === 'json' ? toJson({ version: 1, ...shown }) : asText(shown, lang));
    });
}

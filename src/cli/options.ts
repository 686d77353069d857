import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ProjectOptions } from '../app/open-project.js';
import { UsageError } from '../model/errors.js';
import { LANGUAGES } from '../model/language.js';
import { GRADES, PHASES } from '../model/workspace.js';

export type ProjectFlags = Pick<ProjectOptions, 'config' | 'lang' | 'grade' | 'phase' | 'dialect' | 'allowPlugins'>;

/** Parses a value from a set, in any letter case. */
export function oneOf<Value extends string | number>(valid: readonly Value[]): (written: string) => Value {
  return (written) => {
    const value = valid.find((each) => String(each).toLowerCase() === written.toLowerCase());
    if (value === undefined) throw new InvalidArgumentError(`Expected one of: ${valid.join(', ')}.`);
    return value;
  };
}

function wholeNumber(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('Expected a whole number, 0 or more.');
  return Number(written);
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function langOption(): Option {
  return new Option('--lang <en|zh>', 'the language of messages').argParser(oneOf(LANGUAGES));
}

export function configOption(): Option {
  return new Option('--config <file>', 'the configuration (default: the nearest tracelint.config.yaml or .json)');
}

export function pluginsOption(): Option {
  return new Option('--allow-plugins', "run the code of the configuration's plugins");
}

/** The options of every command that reads workspaces. */
export function withProjectOptions(command: Command): Command {
  return command
    .option('--grade <S+|S|M|L>', 'the grade of Agent Teams workspaces', oneOf(GRADES))
    .option('--phase <1-5>', 'be the gate at the end of this phase', oneOf(PHASES))
    .option('--dialect <name>', 'read only this dialect')
    .addOption(langOption())
    .addOption(configOption())
    .addOption(pluginsOption());
}

export function fieldsOption(): Option {
  const namesIn = (list: string): string[] => list.split(/[,，、;；]/).flatMap((name) => name.trim() || []);
  return new Option('--fields <names>', "add the requirements' fields as columns, as in Priority,Owner").argParser(
    (list, earlier: string[] = []) => [...new Set([...earlier, ...namesIn(list)])],
  );
}

export function formatOption(forPeople: string): Option {
  return new Option(`--format <${forPeople}|json>`, 'the form of the output')
    .argParser(oneOf([forPeople, 'json']))
    .default(forPeople);
}

export function baselineOption(): Option {
  return new Option('--baseline <file>', 'leave out the findings that this file records');
}

export function sinceOption(): Option {
  return new Option('--since <ref>', 'also check what changed since the merge base with this branch, tag or commit');
}

export function maxWarningsOption(): Option {
  return new Option('--max-warnings <n>', 'fail on more warnings than this').argParser(wholeNumber);
}

/** An empty name is most often a shell variable that was not set. */
export function refuseEmptyFile(option: string, file: string | undefined): void {
  if (file === '') throw new UsageError({ en: `${option} names no file`, zh: `${option} 没有指定文件` });
}

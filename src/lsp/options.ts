import type { ProjectOptions } from '../app/open-project.js';
import type { Language } from '../model/language.js';
import type { EditorOptions } from './protocol.js';

export interface ServerOptions extends ProjectOptions {
  /** From the editor's folder that holds the file, as are `results`. */
  baseline?: string;
  results?: readonly string[];
  skipsPlugins?: boolean;
}

/** The command's flags, with what the editor set in their place. Opening a project refuses a bad phase or language. */
export function withEditorOptions(flags: ServerOptions, given: EditorOptions | null | undefined): ServerOptions {
  const { phase, lang, baseline, results, allowPlugins, untrusted } = given ?? {};
  return {
    ...flags,
    phase: phase ?? flags.phase,
    lang: (lang as Language | undefined) || flags.lang,
    baseline: baseline ? String(baseline) : flags.baseline,
    results: results?.length ? [results].flat().map(String) : flags.results,
    allowPlugins: !untrusted && (allowPlugins === true || flags.allowPlugins),
    skipsPlugins: Boolean(untrusted),
  };
}

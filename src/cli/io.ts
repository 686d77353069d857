/** The process as commands see it, so that tests can run them without one. */
export interface Io {
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  stdout(text: string): void;
  stderr(text: string): void;
  stdin(): Promise<Uint8Array>;
  /** The terminal's width, for each stream that is one. */
  stdoutColumns?: number;
  stderrColumns?: number;
  /** Set by the command. */
  exitCode: number;
}

export function usesColour({ env, stdoutColumns }: Io): boolean {
  if (env.FORCE_COLOR !== undefined) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return !env.NO_COLOR && stdoutColumns !== undefined && env.TERM !== 'dumb';
}

/** A typed key for what only some dialects, or some runs, know about a workspace. */
export interface Fact<Value> {
  readonly name: string;
  /** Finding it reads the project's code or history, which is too slow for a keystroke. */
  readonly isSlow: boolean;
  /** Carries the type; never set. */
  readonly value?: Value;
}

export function defineFact<Value>(name: string, { isSlow = false }: { isSlow?: boolean } = {}): Fact<Value> {
  return { name, isSlow };
}

/** A fact is worked out when it is first asked for, so one that no rule needs costs nothing. */
export class Facts {
  private readonly providers = new Map<Fact<unknown>, () => unknown>();
  private readonly values = new Map<Fact<unknown>, unknown>();

  get<Value>(fact: Fact<Value>): Value | undefined {
    if (!this.values.has(fact)) this.values.set(fact, this.providers.get(fact)?.());
    return this.values.get(fact) as Value | undefined;
  }

  /** Where a provider gives undefined, the rules that need the fact do not run. */
  provide<Value>(fact: Fact<Value>, provider: () => Value | undefined): this {
    this.providers.set(fact, provider);
    this.values.delete(fact);
    return this;
  }
}

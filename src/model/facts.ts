/** A typed key for what only some dialects, or some runs, know about a workspace. */
export interface Fact<Value> {
  readonly name: string;
  /** Carries the type; never set. */
  readonly value?: Value;
}

export function defineFact<Value>(name: string): Fact<Value> {
  return { name };
}

export class Facts {
  private readonly values = new Map<Fact<unknown>, unknown>();

  get<Value>(fact: Fact<Value>): Value | undefined {
    return this.values.get(fact) as Value | undefined;
  }

  set<Value>(fact: Fact<Value>, value: Value): this {
    this.values.set(fact, value);
    return this;
  }
}

// An editor checks the same documents at each keystroke. One run reads each once, and would only lose memory by this.
import { cached } from './collections.js';

let isOn = false;

/** For the rest of this process. */
export function startRemembering(): void {
  isOn = true;
}

export const isRemembering = (): boolean => isOn;

/**
 * A pure function whose answers last as long as its first argument, such as a document, does. `keyOf` tells the other
 * arguments apart. Nobody may change an answer.
 */
export function remembered<Owner extends object, Rest extends unknown[], Answer>(
  work: (owner: Owner, ...rest: Rest) => Answer,
  keyOf?: NoInfer<(...rest: Rest) => unknown>,
): (owner: Owner, ...rest: Rest) => Answer {
  const answers = new WeakMap<Owner, Map<unknown, Answer>>();
  return (owner, ...rest) => {
    if (!isOn) return work(owner, ...rest);
    const known = cached(answers, owner, () => new Map<unknown, Answer>());
    return cached(known, keyOf?.(...rest), () => work(owner, ...rest));
  };
}

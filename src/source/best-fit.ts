/** All the candidates that have the highest score. */
export function bestBy<Candidate>(
  candidates: readonly Candidate[],
  scoreOf: (candidate: Candidate) => number,
): Candidate[] {
  const scores = candidates.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  return candidates.filter((_, index) => scores[index] === best);
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The candidates that share the deepest folder with a path. */
export function nearestTo<Candidate>(
  path: string,
  candidates: readonly Candidate[],
  pathOf: (candidate: Candidate) => string,
): Candidate[] {
  return bestBy(candidates, (candidate) => path.lastIndexOf('/', sharedLength(path, pathOf(candidate)) - 1));
}

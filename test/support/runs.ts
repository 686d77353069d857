/**
 * How many cases a seeded property gets. `ALL_RUNS`, which .ci/run sets, gives all of them, and `PROPERTY_RUNS` any
 * number. Otherwise it gets the first fifth.
 */
export function runsOf(all) {
  const { ALL_RUNS, PROPERTY_RUNS } = process.env;
  return Number(PROPERTY_RUNS ?? (ALL_RUNS ? all : Math.ceil(all / 5)));
}

/** The check cannot run, for a reason that the user can mend. The command prints the message and exits 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

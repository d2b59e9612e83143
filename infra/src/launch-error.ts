/** A failure that the operator can mend. Its message says how, and is printed without a stack. */
export class LaunchError extends Error {
  override readonly name = "LaunchError";
}

export function exitOnFailure(error: unknown): never {
  console.error(error instanceof LaunchError ? error.message : error);
  process.exit(1);
}

/** A failure that the operator can mend. Its message says how, and is printed without a stack. */
export class LaunchError extends Error {
  override readonly name = "LaunchError";
}

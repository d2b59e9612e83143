/** The erased users whom this instance knows of. Every request and stored event passes through `guard`. */
export class Tombstones {
  readonly #erasers = new Map<string, () => Promise<unknown>>();

  add(userId: string, eraseAgain: () => Promise<unknown>): void {
    this.#erasers.set(userId, eraseAgain);
  }

  has(userId: string): boolean {
    return this.#erasers.has(userId);
  }

  /**
   * Runs work unless one of `subjects`, such as its caller, input or event, has the `userId` of someone erased. If
   * they are erased while it runs, whatever it wrote is erased after it.
   */
  async guard<Result>(subjects: unknown[], work: () => Promise<Result>, refuse: () => Result): Promise<Result> {
    const userIds = subjects.flatMap((subject) => (hasUserId(subject) ? subject.userId : []));
    if (userIds.some((userId) => this.has(userId))) return refuse();
    try {
      return await work();
    } finally {
      for (const userId of userIds) await this.#erasers.get(userId)?.();
    }
  }
}

const hasUserId = (value: unknown): value is { userId: string } =>
  typeof value === "object" && value !== null && "userId" in value && typeof value.userId === "string";

/** One key for the ways a username is typed: tablets capitalise it, and Chinese keyboards widen it. */
export const usernameKey = (username: string): string => username.normalize("NFKC").trim().toLowerCase();

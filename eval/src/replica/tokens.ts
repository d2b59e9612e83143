/** A stand-in tokenizer with a real one's proportions: four ASCII characters, or one of any other kind, to a token. */
export function tokenize(text: string): string[] {
  return text.match(/\p{ASCII}{1,4}|./gsu) ?? [];
}

/** The prompt as a chat template lays it out, so that a conversation's earlier turns are a prefix of its later ones. */
export function tokenizeChat(messages: { role: string; content: string }[]): string[] {
  return messages.flatMap(({ role, content }) => [`<|${role}|>`, ...tokenize(content), "<|end|>"]);
}

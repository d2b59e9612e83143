/** Lets callers who ask the same thing at the same time share one answer. Nothing is kept once it has come. */
export function together<Question extends unknown[], Answer>(
  ask: (...question: Question) => Promise<Answer>,
): (...question: Question) => Promise<Answer> {
  const underWay = new Map<string, Promise<Answer>>();
  return (...question) => {
    const key = JSON.stringify(question);
    const answer = underWay.get(key) ?? ask(...question).finally(() => underWay.delete(key));
    underWay.set(key, answer);
    return answer;
  };
}

const FRESH_MS = 2_000;

/** Answers that were asked for before they were needed. Each serves once, and only while it is fresh. */
export class Ahead<T> {
  private readonly asked = new Map<string, { answer: Promise<T>; until: number }>();

  ask(key: string, answer: Promise<T>): Promise<T> {
    // Whoever takes the answer hears of its failure.
    answer.catch(() => undefined);
    this.asked.set(key, { answer, until: Date.now() + FRESH_MS });
    return answer;
  }

  take(key: string): Promise<T> | undefined {
    const early = this.asked.get(key);
    this.asked.delete(key);
    return early && Date.now() < early.until ? early.answer : undefined;
  }
}

/** The store's answers to the questions asked so far, so that work which runs again need not wait for them again. */
export class Answers {
  #byQuestion: Map<string, Promise<unknown>> | undefined;

  to<T>(question: string, ask: () => Promise<T>): Promise<T> {
    this.#byQuestion ??= new Map();
    return this.#byQuestion.getOrInsertComputed(question, ask) as Promise<T>;
  }

  /** Resolves once every question so far has its answer or has failed. */
  async arrived(): Promise<void> {
    await Promise.allSettled(this.#byQuestion?.values() ?? []);
  }
}

import { type Frame, phrasesOf } from "@headroom/core";

/** The explanations that the model can see, in the headers that it was sent. */
export class Explanations {
  readonly #phrases = new Map<string, Set<string>>();

  addFrom(frame: Frame | undefined): void {
    for (const note of frame?.notes ?? []) {
      if (!this.#phrases.has(note.id)) this.#phrases.set(note.id, new Set());
      for (const phrase of phrasesOf(note)) this.#phrases.get(note.id)!.add(phrase);
    }
  }

  has(id: string, phrase: string): boolean {
    return this.#phrases.get(id)?.has(phrase) ?? false;
  }
}

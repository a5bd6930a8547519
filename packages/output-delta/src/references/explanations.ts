import { type Frame, phrasesOf } from "@headroom/core";

/** The explanations that the model can see, in the headers that it was sent. */
export class Explanations {
  readonly #phrases = new Set<string>();

  addFrom(frame: Frame | undefined): void {
    for (const note of frame?.notes ?? []) {
      for (const phrase of phrasesOf(note)) this.#phrases.add(`${note.id}: ${phrase}`);
    }
  }

  has(id: string, phrase: string): boolean {
    return this.#phrases.has(`${id}: ${phrase}`);
  }
}

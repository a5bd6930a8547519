/** A frame's body on its way through the decoders. It is split or joined only if one asks. */
export class Body {
  readonly #content: string | readonly string[];

  constructor(content: string | readonly string[]) {
    this.#content = content;
  }

  text(): string {
    return typeof this.#content === "string" ? this.#content : this.#content.join("\n");
  }

  lines(): readonly string[] {
    return typeof this.#content === "string" ? this.#content.split("\n") : this.#content;
  }
}

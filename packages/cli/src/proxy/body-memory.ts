/** One exchange's share of the memory for request bodies. */
export interface Share {
  /** Waits until the share may be this large. */
  growTo(bytes: number): Promise<void>;
  /** Gives back all but this much. */
  shrinkTo(bytes: number): void;
}

/**
 * Bounds the large bodies that are held at once. Each takes memory as its bytes arrive, and waits,
 * unread, while there is none. Half-read bodies could fill it all and wait for each other for
 * ever, so one share at a time may go past the limit.
 */
export class BodyMemory {
  #free: number;
  #overdrawn: Share | undefined;
  readonly #waiting: Array<() => void> = [];

  constructor(bytes: number) {
    this.#free = bytes;
  }

  share(): Share {
    let held = 0;
    const share: Share = {
      growTo: async (bytes) => {
        while (bytes > held && bytes - held > this.#free) {
          this.#overdrawn ??= share;
          if (this.#overdrawn === share) break;
          await new Promise<void>((wake) => this.#waiting.push(wake));
        }
        this.#free -= Math.max(0, bytes - held);
        held = Math.max(held, bytes);
      },
      shrinkTo: (bytes) => {
        if (bytes >= held) return;
        this.#free += held - bytes;
        held = bytes;
        if (this.#free >= 0 || (held === 0 && this.#overdrawn === share)) {
          this.#overdrawn = undefined;
        }
        for (const wake of this.#waiting.splice(0)) wake();
      },
    };
    return share;
  }
}

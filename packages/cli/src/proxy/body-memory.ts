/** One exchange's share of the memory for request bodies. */
export interface Share {
  /** Waits until this much is free. A share that is already held stays as it is. */
  take(bytes: number): Promise<void>;
  /** Gives back all but this much. */
  keep(bytes: number): void;
}

/** Bounds the large bodies that are held at once. The others wait, unread, for their turn. */
export class BodyMemory {
  #free: number;
  readonly #waiting: Array<() => void> = [];

  constructor(bytes: number) {
    this.#free = bytes;
  }

  share(): Share {
    let held = 0;
    return {
      take: async (bytes) => {
        if (held > 0) return;
        while (bytes > this.#free) await new Promise<void>((wake) => this.#waiting.push(wake));
        this.#free -= bytes;
        held = bytes;
      },
      keep: (bytes) => {
        if (bytes >= held) return;
        this.#free += held - bytes;
        held = bytes;
        for (const wake of this.#waiting.splice(0)) wake();
      },
    };
  }
}

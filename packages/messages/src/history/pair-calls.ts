import type { ShapeResult } from "../shapes/shape.ts";

export interface Call {
  readonly id: string | undefined;
  /** With its namespace, if it has one: `namespace__name`. */
  readonly tool: string;
  readonly name: string;
  /** JSON text: a snapshot that later changes to the caller's objects cannot reach. */
  readonly input: string | undefined;
}

interface Queue {
  readonly round: number;
  readonly calls: Call[];
  answered: number;
}

/** The key of the queue that holds every call. No tool has it as its name. */
const ANY_TOOL = undefined;

/** Finds the call that each result answers. */
export class CallPairing {
  /**
   * Calls by id. An entry stays after its answer, since a running call is answered several times.
   */
  readonly #byId = new Map<string | undefined, Queue>();
  readonly #byName = new Map<string | undefined, Queue>();
  /** Calls of one round were made together, with no answer or user text between them. */
  #round = 0;

  add(call: Call): void {
    if (call.id !== undefined) this.#enqueue(this.#byId, call.id, call);
    this.#enqueue(this.#byName, call.name, call);
    this.#enqueue(this.#byName, ANY_TOOL, call);
  }

  answer({ id, tool, inOrder }: ShapeResult): Call | undefined {
    this.endRound();
    const sameId = this.#byId.get(id);
    const byName = tool === undefined ? undefined : next(this.#byName.get(tool));
    const byPosition = next(this.#byName.get(ANY_TOOL));
    if (sameId) return next(sameId) ?? sameId.calls.at(-1);
    return byName ?? (inOrder ? byPosition : undefined);
  }

  endRound(): void {
    this.#round++;
  }

  forget(): void {
    this.#byId.clear();
    this.#byName.clear();
  }

  /** Some servers reuse ids, and some calls are never answered: a new round replaces the last. */
  #enqueue(queues: Map<string | undefined, Queue>, key: string | undefined, call: Call): void {
    const queue = queues.get(key);
    if (queue?.round === this.#round) queue.calls.push(call);
    else queues.set(key, { round: this.#round, calls: [call], answered: 0 });
  }
}

function next(queue: Queue | undefined): Call | undefined {
  return queue?.calls[queue.answered++];
}

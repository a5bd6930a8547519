import type { Draft, Stage, StageWindow, ToolCall } from "@headroom/types";

/** What one stage was given for one result, and what it made of that. */
export interface StageTrace {
  readonly stage: Stage;
  readonly given: Draft;
  /** The text that the stage passed to the next one. */
  readonly text: string;
}

/** What the stages remember of one context window. */
export class StageWindows {
  readonly #states = new Map<Stage, StageWindow>();

  constructor(stages: readonly Stage[], use: "sending" | "restoring") {
    for (const stage of stages) if (stage.open) this.#states.set(stage, stage.open(use));
  }

  get heldChars(): number {
    return [...this.#states.values()].reduce((sum, { heldChars = 0 }) => sum + heldChars, 0);
  }

  /** The draft with this stage's own state on it. */
  draftFor(stage: Stage, draft: Draft): Draft {
    const window = this.#states.get(stage);
    return window ? { ...draft, window } : draft;
  }

  explains(id: string, phrase: string): boolean {
    return [...this.#states.values()].some((state) => state.explains?.(id, phrase));
  }

  definitionOf(name: string): string | undefined {
    return [...this.#states.values()].map((state) => state.definitionOf?.(name)).find(Boolean);
  }

  canFollow(sent: ToolCall): boolean {
    return [...this.#states.values()].every((state) => state.canFollow?.(sent) ?? true);
  }

  /**
   * Tells each stage what the model got. A stage is also given its draft if `traces` shows that
   * its text was sent unchanged. Otherwise the stage may count the result, but not refer to it.
   */
  commit(
    sent: ToolCall,
    original: () => string | undefined,
    traces: readonly StageTrace[] = [],
  ): void {
    for (const [stage, state] of this.#states) {
      const own = traces.find((trace) => trace.stage === stage && trace.text === sent.output);
      state.commit({ sent, original, draft: own?.given });
    }
  }
}

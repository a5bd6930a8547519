import type { ToolCall } from "./contracts.ts";
import type { SentLine } from "./sent-line.ts";

/**
 * One step of the chain. A stage of your own needs only `name`, `apply` and `undo`, and must give
 * the same text for the same draft.
 *
 * @example
 * const tabs: Stage = {
 *   name: "tabs",
 *   apply: ({ text }) => ({ text: `[a tab is 4 spaces]\n${text.replaceAll("    ", "\t")}` }),
 *   undo: ({ text }) =>
 *     text.startsWith("[a tab is 4 spaces]\n") ? text.slice(20).replaceAll("\t", "    ") : text,
 * };
 */
export interface Stage<Window extends StageWindow = StageWindow> {
  /** Names its line in the receipt. */
  readonly name: string;
  /** The shorter text, or why there is none. The chain discards a text that `undo` gets wrong. */
  apply(draft: Draft<Window>): Outcome | Promise<Outcome>;
  /** The text that `apply` was given. It sees every text, and returns unchanged what it did not write. */
  undo(draft: Draft<Window>): string | Promise<string>;

  /**
   * Asked before any stage is applied: whether the tool's output must pass unchanged, usually
   * because this stage wrote it. Define it only if the stage's text carries a check value: the
   * chain then trusts `undo` never to mistake another text for its own.
   */
  recognise?(draft: Draft<Window>): Recognition | undefined | Promise<Recognition | undefined>;
  /** Makes the stage's state for one context window. Each draft then carries that as `window`. */
  open?(use: "sending" | "restoring"): Window;
  /** The pieces of its notation in a call's output, as that was sent. */
  shorthandIn?(sent: ToolCall): Shorthand[];
  /** It sends less than it was given, and its `undo` gives the call's whole output back from a store. */
  readonly withholds?: boolean;
}

/** One notation that a header names. The id is for the decoder, the words are for the model. */
export interface Note {
  readonly id: string;
  readonly setting?: string;
  readonly words: string;
}

/** What a stage found out about its text. The next stage gets it, unless the text changes between. */
export interface Findings {
  /** The notes in the text's header. A later stage adds its own, so that a result has one header. */
  readonly notes?: readonly Note[] | undefined;
  readonly lines?: readonly SentLine[] | undefined;
  /**
   * Set if the body is a JSON envelope on one line, followed by the text that was lifted out of it.
   */
  readonly lifted?: { readonly isFile: boolean } | undefined;
}

/** A result on its way through the chain. */
export interface Draft<Window extends StageWindow = StageWindow> extends Findings {
  /** What the stages before this one made of the output. */
  readonly text: string;
  /**
   * The call. In `apply` its `output` is the original; in `undo` it may be the text that was sent.
   */
  readonly call: ToolCall;
  readonly options?: StageOptions | undefined;
  /** What this stage's `open` made. */
  readonly window?: Window | undefined;
  /** Whether the model can still see this phrase of the explanation of the notation `id`. */
  readonly isExplained?: ((id: string, phrase: string) => boolean) | undefined;
  /** The line that gave `name` its meaning in a result that the model can still see. */
  readonly definitionOf?: ((name: string) => string | undefined) | undefined;
  /**
   * The stage has rewritten this text before, and is asked again only for its findings. It should
   * rewrite the text even if the saving now seems too small.
   */
  readonly isReplay?: boolean | undefined;
}

/** The options of the chain, as they hold for one call. */
export interface StageOptions {
  /** The user named this call's tool as one that prints files. */
  readonly verbatim?: boolean | undefined;
  readonly lineNumbers?: "sparse" | "all" | undefined;
  readonly plain?: boolean | undefined;
  /** The text must not refer to any other result. */
  readonly alone?: boolean | undefined;
  /** Longer text is withheld. `Infinity` where nothing is. */
  readonly maxChars?: number | undefined;
}

export type Outcome =
  | (Findings & {
      readonly text: string;
      /** Judges what `undo` gives back. By default that must equal the draft's text. */
      readonly isSame?: ((undone: string) => boolean) | undefined;
      /** `undo` gives back the call's output, and so skips what earlier stages made of it. */
      readonly restoresOutput?: true | undefined;
      readonly references?: readonly Reference[] | undefined;
      readonly persisted?: { readonly id: string; readonly path?: string } | undefined;
    })
  | {
      readonly declined: string;
      /** It declined because something broke, which the receipt then says. */
      readonly failed?: true | undefined;
      readonly lines?: readonly SentLine[] | undefined;
    };

/** Why an output is not rewritten. */
export interface Recognition {
  readonly reason: string;
  /** What to send in its place. Default: the output. */
  readonly text?: string | undefined;
  /** It is still withheld if it is too long. */
  readonly mayBeWithheld?: boolean | undefined;
}

/** What a stage remembers of one context window. Only `commit` changes it. */
export interface StageWindow {
  /** Called once for each call, in order, when it is settled what the model gets. */
  commit(delivery: Delivery): void;
  /** Whether the model can see this phrase of the explanation of the notation `id`. */
  explains?(id: string, phrase: string): boolean;
  /** The first line that declared `name`, among those that the model can see. */
  definitionOf?(name: string): string | undefined;
  /** Whether the model could follow the references in this output, were it to come next. */
  canFollow?(sent: ToolCall): boolean;
  /** What it holds in memory, in characters. */
  readonly heldChars?: number;
}

/** What was really sent for one call. */
export interface Delivery {
  /** The call as the model sees it. */
  readonly sent: ToolCall;
  /** The tool's own output, if that is known. In a restore it may be known only after later calls. */
  original(): string | undefined;
  /**
   * The draft from which this stage made what was sent, or which it passed on. Absent where a later
   * stage changed the text, and where the text is not ours to read.
   */
  readonly draft?: Pick<Draft, "text" | "lines"> | undefined;
}

/** Where one pointer in a sent text leads. Lines are 1-based and count the text as it was sent. */
export interface Reference {
  /** The line of this result that holds the pointer. */
  readonly line: number;
  /** The call it points into: 0 for this one, 1 for the one before, and so on. Each part counts. */
  readonly callsBack: number;
  readonly source: "output" | "input";
  /** The dotted path of the string in the input. */
  readonly field?: string;
  readonly from: number;
  readonly to: number;
}

/** A piece of notation that would be wrong anywhere outside the result that holds it. */
export interface Shorthand {
  readonly text: string;
  /** Completes "It …": what it stands for, or how to get that. */
  readonly meaning: string;
  /** Finds it in a call's input, where ordinary text could hold `text` by chance. Not global. */
  readonly pattern?: RegExp | undefined;
}

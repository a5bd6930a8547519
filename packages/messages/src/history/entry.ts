import type { ToolCall } from "headroom";
import type { Slot } from "../shapes/shape.ts";
import type { Call } from "./pair-calls.ts";

/** The call that the user's own text is taken to answer. */
export const USER_MESSAGE: Call = {
  id: undefined,
  tool: "user message",
  name: "user message",
  input: undefined,
};

/** One text that the model reads, with the call that it answers; or a call that has no text. */
export interface Entry extends Call {
  readonly output: string;
  /** What a retrieval gives back, where that is not `output` itself. */
  readonly content: string | undefined;
  readonly isError: boolean;
  /** Its place among the texts of its call, from 0. */
  readonly part: number;
  /** Where it stands, with paths that start at the list of messages. Absent if there is no text. */
  readonly slot: Slot | undefined;
  /** How many results came before its own. The texts of one result have the same number. */
  readonly arrival: number;
  /** How many times the model had spoken when it arrived. */
  readonly turn: number;
  /** Signed thinking came before it. */
  readonly isSigned: boolean;
  readonly isUserText: boolean;
  afterCompaction: boolean;
  /** It overtook an earlier call, whose answer is to change nothing in it. */
  isAlone: boolean;
  /** It came after later calls had their answers, which it must not change: it is no base. */
  readonly isLate: boolean;
  /** With it, every call of the model's last turn has its answer, so a request can follow. */
  endsTurn: boolean;
}

type Called = Pick<Entry, "id" | "tool" | "input" | "output" | "isError"> & { part?: number };

export function toToolCall({ id, tool, input, output, isError, part }: Called): ToolCall {
  return {
    ...(id !== undefined && { id }),
    tool,
    ...(input !== undefined && { input: parseInput(input) }),
    output,
    ...(isError && { isError }),
    ...(part ? { part } : {}),
  };
}

export function parseInput(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    // Models sometimes write arguments that are not JSON.
    return input;
  }
}

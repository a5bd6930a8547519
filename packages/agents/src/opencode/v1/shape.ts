import {
  callAt,
  type Edit,
  mediaSlots,
  type Path,
  type ResultRewrite,
  type Shape,
  type Slot,
  textSlots,
} from "@headroom/messages";
import { isBoundToPrefix } from "../reasoning.ts";
import type { Message, Part, ToolPart } from "./host.ts";

/** OpenCode 1's `{ info, parts }`, read as the host sends it. A tool part is a call and its result. */
export const readOpenCode1: Shape = (message, reader) => {
  const { info, parts } = message as Partial<Message>;
  if (!info || !parts) return;
  if (info.role === "user") return reader.userText([]);
  // A reply that failed is kept but not sent. One that the user stopped is sent.
  if (info.error && info.error.name !== "MessageAbortedError") return reader.skip();

  reader.reply();
  const signed = [...parts.entries()].filter(([, { type, metadata }]) =>
    isBoundToPrefix(type, metadata),
  );
  if (signed.length > 0) reader.signedThinking(signed.map(([index]) => ["parts", index]));
  const tools = [...parts.entries()].filter((entry): entry is [number, ToolPart] =>
    isOwnTool(entry[1]),
  );
  for (const [index, { callID: id, tool, state }] of tools) {
    const rewrite = callAt(["parts", index], { tool: ["tool"], input: ["state", "input"] });
    reader.call({ id, tool, input: state.input, rewrite });
  }
  for (const [index, { callID: id, state }] of tools) {
    const path = ["parts", index, "state"];
    const slots = slotsOf(state, path);
    const isError = state.status === "error" && !state.metadata?.interrupted;
    const rest = slots[0] && {
      media: mediaSlots(state.attachments, [...path, "attachments"]),
      rewrite: rewriteOf(state, path, slots[0].path),
    };
    reader.result({ id, isError, slots, ...rest });
  }
};

/** The call's own rewrite removes the part, or gives it another tool and input. */
function rewriteOf(state: ToolPart["state"], path: Path, textPath: Path): ResultRewrite {
  return (to): Edit[] => {
    if (!to) return [];
    const set = (key: string, value: unknown): Edit => ({ path: [...path, key], value });
    const text = to.tool
      ? [set("status", "completed"), set("output", to.text)]
      : [{ path: textPath, value: to.text }];
    return state.attachments ? [...text, set("attachments", [])] : text;
  };
}

function isOwnTool({ type, metadata }: Part): boolean {
  return type === "tool" && !metadata?.providerExecuted;
}

/** None for a result that the host has cleared, or a call that has not ended. */
function slotsOf(state: ToolPart["state"], path: Path): Slot[] {
  const { status, output, error, time, metadata } = state;
  if (status === "completed") return time?.compacted ? [] : textSlots(output, [...path, "output"]);
  if (status !== "error") return [];
  return metadata?.interrupted && typeof metadata.output === "string"
    ? textSlots(metadata.output, [...path, "metadata", "output"])
    : textSlots(error, [...path, "error"]);
}

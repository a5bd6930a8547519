import type { Session } from "headroom";
import type { Block, ToolResult, ToolUse } from "./host.ts";

/** Rewrites each text of a result where it stands. Images and other blocks stay as they are. */
export async function rewriteResult(
  result: ToolResult,
  { id, name: tool, input }: ToolUse,
  session: Pick<Session, "process">,
): Promise<ToolResult> {
  const { content = [], is_error: isError = false } = result;
  let parts = 0;
  const rewrite = async (output: string): Promise<string> => {
    const part = parts++;
    return (await session.process({ id, tool, input, output, isError, ...(part && { part }) }))
      .text;
  };
  if (typeof content === "string") return { ...result, content: await rewrite(content) };

  const blocks: Block[] = [];
  for (const block of content) {
    const { type, text = "" } = block;
    blocks.push(type === "text" ? { ...block, text: await rewrite(text) } : block);
  }
  return parts === 0 ? result : { ...result, content: blocks };
}

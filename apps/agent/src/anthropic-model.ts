import Anthropic from "@anthropic-ai/sdk";
import type { Model, Turn } from "./agent.ts";

/** For another provider, write this one file again. */
export function anthropicModel(model: string, client = new Anthropic()): Model {
  return async (history, tools) => {
    const { content, stop_reason } = await client.messages.create({
      model,
      max_tokens: 16_000,
      cache_control: { type: "ephemeral" },
      messages: history.flatMap(toMessages),
      tools: tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: inputSchema,
      })),
    });
    if (stop_reason === "max_tokens") throw new Error("The model's reply was cut off.");
    // Thinking is not kept: its signature covers the earlier messages, which a trim changes.
    return {
      text: content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
      requests: content.flatMap((block) =>
        block.type === "tool_use" ? { id: block.id, tool: block.name, input: block.input } : [],
      ),
    };
  };
}

function toMessages({ role, text, calls }: Turn): Anthropic.MessageParam[] {
  const said: Anthropic.ContentBlockParam[] = text ? [{ type: "text", text }] : [];
  const answers: Anthropic.ToolResultBlockParam[] = [];
  for (const { id, tool, input, output, isError } of calls) {
    said.push({ type: "tool_use", id, name: tool, input });
    answers.push({ type: "tool_result", tool_use_id: id, content: output, is_error: isError });
  }
  const messages: Anthropic.MessageParam[] = [
    { role: role === "model" ? "assistant" : "user", content: said },
    { role: "user", content: answers },
  ];
  // The API refuses an empty message, which is what a trim leaves of a turn without words.
  return messages.filter(({ content }) => content.length > 0);
}

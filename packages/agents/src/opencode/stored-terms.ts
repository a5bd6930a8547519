import { asTerms, newTerms, type Terms } from "../history/terms.ts";
import type { Message, Part } from "./host.ts";

/** Stores the terms with a prompt. No provider is sent the metadata of a user's text. */
export function stampPrompt(parts: readonly Part[], terms: Terms): void {
  const text = parts.find(({ type }) => type === "text");
  if (text) text.metadata = { ...text.metadata, headroom: terms };
}

/** The terms of the conversation's last prompt, or new ones if the plugin was off for that. */
export function termsFor(stored: readonly Message[], cwd: string): Terms {
  const lastPrompt = stored.findLast(
    ({ info, parts }) => info.role === "user" && (stampOn(parts) || parts.some(isTyped)),
  );
  const lastSent = stored.findLast(({ info }) => info.role === "assistant")?.info.time.created;
  return stampOn(lastPrompt?.parts ?? []) ?? newTerms({ agent: "opencode", cwd }, lastSent);
}

function stampOn(parts: readonly Part[]): Terms | undefined {
  return parts.map(({ metadata }) => asTerms(metadata?.headroom)).find(Boolean);
}

/** The host's own user messages, as around a compaction, never pass a plugin. */
function isTyped({ type, synthetic }: Part): boolean {
  return type === "text" && !synthetic;
}

import { createRequire } from "node:module";

const tokenizer = createRequire(new URL("../../packages/report/", import.meta.url))(
  "gpt-tokenizer",
);

/** Fields that a provider does not turn into text for the model. */
const UNREAD = new Set(["signature", "thoughtSignature", "encrypted_content", "cache_control"]);
/** Every request repeats the one before, so each text is counted once. */
const counted = new Map();

export function countTokens(text) {
  if (!counted.has(text)) {
    counted.set(text, tokenizer.countTokens(text, { disallowedSpecial: new Set() }));
  }
  return counted.get(text);
}

/** The tokens of every text in a request or a part of one, and one more for each field. */
export function tokensIn(value) {
  if (typeof value === "string") return countTokens(value);
  if (typeof value !== "object" || value === null) return 0;
  return Object.entries(value)
    .filter(([name]) => !UNREAD.has(name))
    .reduce((sum, [, field]) => sum + 1 + tokensIn(field), 0);
}

import { isRecord } from "@headroom/core";
import { isMessage } from "../message-content.ts";
import { callLines } from "../session-file.ts";
import { claudeCode } from "./claude-code.ts";
import { codex, codexEvents } from "./codex.ts";
import type { Dialect } from "./dialect.ts";
import { geminiCli } from "./gemini-cli.ts";
import { openCode, openCode2 } from "./opencode.ts";
import { pi } from "./pi.ts";
import { uiMessages } from "./ui-messages.ts";

export const plainMessages: Dialect = {
  format: "messages",
  recognises: isMessage,
  open: () => (message) => [{ message }],
};

const DIALECTS = [
  claudeCode,
  codex,
  codexEvents,
  geminiCli,
  openCode,
  openCode2,
  pi,
  uiMessages,
  plainMessages,
  callLines,
];

/** Looks at all the records, since the first may be of a kind that no dialect knows. */
export function dialectOf(values: readonly unknown[]): Dialect | undefined {
  const records = values.filter(isRecord);
  return DIALECTS.find((dialect) => records.some(dialect.recognises));
}

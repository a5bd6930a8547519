import { checkOptions } from "@headroom/core";
import { messageOf } from "headroom";
import { validateToolResultOptions } from "./generated/validators.ts";
import { logToStderr } from "./log.ts";
import { nodeOf } from "./protocol/json-source.ts";
import { type ResultOptions, ResultRewriter } from "./results/result-rewriter.ts";

export interface ToolResultOptions extends Omit<ResultOptions, "references"> {
  /** The tool's name. It and `input` tell whether the text is a file, which must stay exact. */
  readonly tool: string;
  readonly input?: unknown;
}

/**
 * Compresses one `CallToolResult` inside a server, without mutating it. `persist` is off by
 * default, since the server must first register a retrieve tool. It rejects only for a wrong
 * option, or when `redact` fails.
 *
 * @example
 * server.registerTool("logs", {}, async () => compressToolResult(await readLogs(), { tool: "logs" }));
 */
export async function compressToolResult<Result extends object>(
  result: Result,
  given: ToolResultOptions,
): Promise<Result> {
  checkOptions(validateToolResultOptions, given);
  const { tool, input, persist = false, recover = ["tool"], ...options } = given;
  const call = { tool, input };
  const rewriter = new ResultRewriter(
    { ...options, persist, recover, references: false },
    logToStderr,
  );
  let json = rewriter.redacts
    ? await rewriter.redact(nodeOf(JSON.stringify(result)), call)
    : undefined;
  try {
    json = (await rewriter.rewrite(nodeOf(json ?? JSON.stringify(result)), call)) ?? json;
  } catch (error) {
    logToStderr(`${tool}: the result was left as it came: ${messageOf(error)}`);
  }
  return json === undefined ? result : JSON.parse(json);
}

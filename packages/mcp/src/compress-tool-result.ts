import { messageOf } from "headroom";
import { nodeOf } from "./json-source.ts";
import { logToStderr } from "./log.ts";
import { type ResultOptions, ResultRewriter } from "./result-rewriter.ts";

export interface ToolResultOptions extends Omit<ResultOptions, "references"> {
  /** The tool's name. It and `input` tell whether the text is a file, which must stay exact. */
  readonly tool: string;
  readonly input?: unknown;
}

/**
 * Compresses one `CallToolResult` inside a server, without mutating it. Two defaults differ from
 * the relay's, as both need the author's part: `persist` is off until a retrieve tool is
 * registered, and `keepStructured` is on until the tool has no `outputSchema`.
 */
export async function compressToolResult<Result extends object>(
  result: Result,
  { tool, input, persist = false, keepStructured = true, ...options }: ToolResultOptions,
): Promise<Result> {
  const rewriter = new ResultRewriter(
    {
      ...options,
      recover: options.recover ?? ["tool"],
      persist,
      keepStructured,
      references: false,
    },
    logToStderr,
  );
  try {
    const json = await rewriter.rewrite(nodeOf(JSON.stringify(result)), { tool, input });
    return json === undefined ? result : JSON.parse(json);
  } catch (error) {
    logToStderr(`${tool}: the result was left as it came: ${messageOf(error)}`);
    return result;
  }
}

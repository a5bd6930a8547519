import { isRecord, messageOf } from "@headroom/core";
import type { ErrorObject } from "ajv";
import { validateArguments } from "../generated/validators.ts";
import type { RetrieveArgs } from "./query.ts";
import { readPage } from "./retrieve-result.ts";
import { retrieveTool } from "./tool.ts";

export interface RetrieveOutcome {
  readonly text: string;
  /** `text` explains a mistake or a failure, and holds no content. */
  readonly isError: boolean;
}

const MAX_PROBLEMS = 4;

/**
 * Answers a model's call of a retrieve tool, within `maxChars`. `load` gives the content for an id,
 * once the arguments are known to be sound. Never throws: what `load` throws becomes the answer.
 */
export async function answerRetrieval(
  args: unknown,
  load: (id: string) => string | Promise<string>,
  maxChars?: number,
): Promise<RetrieveOutcome> {
  const given = withoutNulls(args);
  if (!validateArguments<RetrieveArgs>(given)) {
    const problems = (validateArguments.errors ?? []).slice(0, MAX_PROBLEMS).map(explain);
    const names = Object.keys(retrieveTool.inputSchema.properties).join(", ");
    const text = `Invalid arguments: ${problems.join("; ")}. The arguments are: ${names}.`;
    return { text, isError: true };
  }
  try {
    return { text: readPage(await load(given.id), given, maxChars), isError: false };
  } catch (thrown) {
    return { text: messageOf(thrown), isError: true };
  }
}

/** Models in a strict tool mode send null for each argument that they do not use. */
function withoutNulls(args: unknown): unknown {
  if (!isRecord(args)) return args;
  const used = Object.entries(args).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(used);
}

function explain({ keyword, params, instancePath, message }: ErrorObject): string {
  if (keyword === "required") return '"id" is missing; copy the result id from the preview';
  if (keyword === "additionalProperties") {
    return `${JSON.stringify(params.additionalProperty.slice(0, 40))} is unknown`;
  }
  if (instancePath === "") return 'they must be an object, like {"id":"..."}';
  const problem = keyword === "minLength" ? "is empty; fill it in or leave it out" : message;
  return `"${instancePath.slice(1)}" ${problem}`;
}

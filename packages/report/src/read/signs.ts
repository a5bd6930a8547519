// Tells a transcript that no dialect understands from a tool's output, so that it is not measured as
// one. These look at the text and parse nothing, so they also know a file that is damaged.

const KIND_KEY = "role|type|kind|speaker|sender|author|source|from|event";
const kindIs = (kinds: string): RegExp => new RegExp(`"(?:${KIND_KEY})"\\s*:\\s*"(?:${kinds})"`);

const SAYS = "(?:[._-]?(?:message|input|prompt|entry|response|Message))?";
const USER = kindIs(`(?:user|human|USER|Human)${SAYS}`);
const MODEL = kindIs(`(?:assistant|model|ai|gemini|gpt|ASSISTANT|AI)${SAYS}|agent_message`);
const CALL = kindIs("tool[._-]?(?:use|call|Use|Call)|function_call");
const RESULT = kindIs(
  "tool|tool[._-]?(?:[Rr]esult|[Oo]utput|[Rr]esponse|[Ee]xecution\\w*)|function_call_output",
);
const RESULT_KEY = /"(?:tool_?(?:results?|outputs?)|function_?response)"\s*:\s*["[{]/i;
const SESSION_KEY = /"(?:session|thread|conversation)_?id"\s*:/i;

/** JSON at the start, or after a line or two of something else. */
const OPENS_AS_JSON = /^(?:[^\n]*\n){0,2}\s*(?:\{|\[\s*\{)/;
const HEAD_CHARS = 1_000_000;

export function showsToolResult(json: string): boolean {
  return RESULT.test(json) || RESULT_KEY.test(json);
}

/**
 * Whether a text shows two signs of a transcript. One is not enough: a list of accounts has users
 * too.
 */
export function looksLikeTranscript(text: string): boolean {
  const head = text.slice(0, HEAD_CHARS);
  if (!OPENS_AS_JSON.test(head)) return false;
  const [user, model, call, result] = [
    USER.test(head),
    MODEL.test(head),
    CALL.test(head),
    showsToolResult(head),
  ];
  return (
    (user && (model || call)) ||
    (result && (user || model || call)) ||
    ((call || result) && SESSION_KEY.test(head))
  );
}

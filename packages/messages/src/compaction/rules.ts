import { fieldsOf, stringOf } from "@headroom/core";
import type { Call } from "../history/pair-calls.ts";
import { parseInput, type Result } from "../history/result.ts";

/* What stays in a step however old it is. Hosts name their tools differently, so these go by kind. */

export interface RuleSettings {
  excludes(tool: string): boolean;
  protects(tool: string): boolean;
}

/** Tools that put a question to the user, or by which the model speaks to them. */
const DIALOGUE_TOOL =
  /ask.?(user|human|followup|question|(for.?)?(confirm|clarif|approv|permission|input))|(^|[_.:-])questions?$|request.?(user|human|clarif|confirm)|(user|human).?(input|feedback|assist)|^human$|(message|notify|reply.?to).?user|user.?message|attempt.?completion|final.?answer/i;
/** How hosts begin a result that is the user's answer or refusal, after a label such as "Error:". */
const USER_SPOKE = [
  /^\W{0,4}(?:\w{1,20}[>:"]\W{0,4}){0,2}(?:the )?user(?:'s)? (?:has )?(?:answer|respon|replied|said|says|provided|chose|selected)/i,
  /^\W{0,4}(?:\w{1,20}[>:"]\W{0,4}){0,2}(?:the )?user (?:has )?(?:(?:doesn't|does not|did not) want|reject|denied|declined|cancel|refused|dismissed|interrupted)/i,
  /^[^\n]{0,60}\b(?:rejected|denied|declined|aborted|interrupted|cancel+ed) by (?:the )?user\b/i,
  /^\W{0,4}(?:operation cancel+ed\]|(?:answer|user_message|feedback)>)/i,
];
const SKILL_TOOL = /(^|[_.:-]|activate|load|use|read|get|run)skills?$/i;
const SKILL_TEXT = /^\s{0,4}(<(activated_)?skill[_ >]|Base directory for this skill)/;
const PLAN_APPROVAL_TOOL = /(exit|submit|approve).?plan|plan.?(exit|approv)/i;
const PLAN_FILE = /(?:plans?[/\\]+[^"\s]{0,200}|plan[\w.-]{0,40})\.md"/i;
/** Tools that write or give the whole list each time. */
const TASK_LIST_TOOL =
  /todo.?(write|read|list)|(write|read|update|set|manage).?todos?(.?list)?$|update.?plan|task.?list$/i;
/** Tools that build the list up one task at a time. */
const TASK_TOOL = /^Task(Create|Update)$/;
/** Hosts append blocks to a result: what the user typed meanwhile, or a folder's instructions. */
const HOST_BLOCK = { opening: "<system-reminder>", closing: "</system-reminder>" };
const FENCE_CLOSING = "</untrusted_context>";
const BLOCK_THAT_STAYS =
  /\buser (?:sent|said|typed|wrote|has sent)\b|message from the user|Contents of [^\n]{1,300}\.md\b|Instructions from:/i;
/** Words that the user typed meanwhile, which a host appended without a block around them. */
const USER_INTERJECTED =
  /(?:^|\n)The user sent (?:a new|this|the following) message|\nUser (?:steering|hint)/;

/** Only this many characters at the start of a result or an input are searched for what it is. */
const HEAD_CHARS = 400;
const MAX_READ_INPUT_CHARS = 600;
const MAX_SCRIPT_CHARS = 10_000;
/** An approval that is shorter than this, input and all, does not hold the plan. */
const MIN_PLAN_CHARS = 600;

/** What stays of a call: only its `result`, or the whole `call` with its input. */
type Staying = "call" | "result";

type Rule = readonly [Staying, (result: Result, settings: RuleSettings) => boolean];

const ALWAYS: Record<string, Rule> = {
  untouched: ["call", ({ isUntouched }) => isUntouched],
  protected: ["call", ({ call }, { protects }) => protects(call.tool)],
  userText: ["call", ({ isUserText }) => isUserText],
  dialogue: ["call", ({ call }) => toolsCalledBy(call).some((name) => DIALOGUE_TOOL.test(name))],
  skill: ["call", isSkill],
  userSpoke: ["result", ({ parts }) => parts.some(({ text }) => hasWordsOfUser(text))],
  excluded: ["result", ({ call }, { excludes }) => excludes(call.tool)],
  staysJson: ["result", ({ staysJson }) => staysJson],
  // We have no text of it: its shape gave none, or only a program reads it.
  unread: [
    "result",
    ({ arrival, isReplaceable, parts }) => arrival >= 0 && !isReplaceable && parts.length === 0,
  ],
};

const ALWAYS_RULES = Object.values(ALWAYS);

/** In Codex's code mode the model calls one tool, with a script that calls the others. */
function toolsCalledBy({ name, input = "" }: Call): string[] {
  const script = input.startsWith('"') ? input.slice(0, MAX_SCRIPT_CHARS) : "";
  return [name, ...(script.match(/(?<=\btools\.)\w+(?=\()/g) ?? [])];
}

function isSkill({ call: { name, input = "" }, parts, isError }: Result): boolean {
  if (isError) return false;
  if (SKILL_TOOL.test(name) || parts.some(({ text }) => SKILL_TEXT.test(text))) return true;
  return input.length <= MAX_READ_INPUT_CHARS && /\bSKILL\.md\b/i.test(input);
}

function hasWordsOfUser(text: string): boolean {
  const head = text.slice(0, HEAD_CHARS);
  if (USER_SPOKE.some((opening) => opening.test(head))) return true;
  return (
    USER_INTERJECTED.test(text) && !blocksIn(text).some((block) => USER_INTERJECTED.test(block))
  );
}

/** The host's blocks in a result that are kept below its stub, such as a message from the user. */
export function blocksThatStay({ parts }: Result): string[] {
  return parts
    .flatMap(({ text }) => blocksIn(text))
    .filter((block) => BLOCK_THAT_STAYS.test(block.slice(0, HEAD_CHARS)));
}

/**
 * The blocks that the host itself added. These stand outside any fence, and start a line or end the
 * result. Any other is text that the tool printed.
 */
function blocksIn(text: string): string[] {
  const blocks: string[] = [];
  let start = text.indexOf(HOST_BLOCK.opening);
  if (start >= 0) start = text.indexOf(HOST_BLOCK.opening, text.lastIndexOf(FENCE_CLOSING));
  while (start >= 0) {
    const closing = text.indexOf(HOST_BLOCK.closing, start);
    if (closing < 0) break;
    const end = closing + HOST_BLOCK.closing.length;
    const opening = text.lastIndexOf(HOST_BLOCK.opening, closing);
    const isLast = text.length - end < HEAD_CHARS && text.slice(end).trim() === "";
    if (opening === 0 || text[opening - 1] === "\n" || isLast)
      blocks.push(text.slice(opening, end));
    start = text.indexOf(HOST_BLOCK.opening, end);
  }
  return blocks;
}

/** Says what stays in one conversation. Give it every result, in order. */
export class Rules {
  readonly #settings: RuleSettings;
  /** By kind, the calls that make up the latest plan or list of tasks. */
  readonly #latest = new Map<string, Set<Call>>();
  #planFileCalls: Call[] = [];
  #openTasks = 0;

  constructor(settings: RuleSettings) {
    this.#settings = settings;
  }

  add(result: Result): void {
    const { call, isError, arrival, parts } = result;
    const { name, input = "" } = call;
    if (isError || arrival < 0) return;
    const listTool = toolsCalledBy(call).find((tool) => TASK_LIST_TOOL.test(tool));
    if (PLAN_APPROVAL_TOOL.test(name)) {
      if (parts.some(({ text }) => isRefusal(text))) return;
      const chars = parts.reduce((sum, { text }) => sum + text.length, input.length);
      this.#latest.set(
        "plan",
        new Set([call, ...(chars < MIN_PLAN_CHARS ? this.#planFileCalls : [])]),
      );
      this.#planFileCalls = [];
    } else if (listTool) {
      this.#latest.set(listTool, new Set([call]));
    } else if (TASK_TOOL.test(name)) {
      this.#addTaskCall(call);
    } else if (PLAN_FILE.test(input.slice(0, HEAD_CHARS) + input.slice(-HEAD_CHARS))) {
      this.#planFileCalls.push(call);
    }
  }

  /** What stays of a result in every step. */
  alwaysStaying(result: Result): Staying | undefined {
    return ALWAYS_RULES.find(([, applies]) => applies(result, this.#settings))?.[0];
  }

  /** Whether a call is, for now, part of the latest approved plan or list of tasks. */
  isLatest(call: Call): boolean {
    return [...this.#latest.values()].some((calls) => calls.has(call));
  }

  staying(result: Result): Staying | undefined {
    return this.isLatest(result.call) ? "call" : this.alwaysStaying(result);
  }

  /** A new list begins with a task that is created when all earlier ones are done. */
  #addTaskCall(call: Call): void {
    const isNew = call.name === "TaskCreate";
    const status = stringOf(fieldsOf(parseInput(call.input ?? "")).status);
    const calls =
      (isNew && this.#openTasks === 0 ? undefined : this.#latest.get("tasks")) ?? new Set();
    this.#latest.set("tasks", calls.add(call));
    if (isNew) this.#openTasks++;
    else if (/completed|deleted/.test(status ?? ""))
      this.#openTasks = Math.max(0, this.#openTasks - 1);
  }
}

/** Some shapes have no error flag to tell a rejected plan by. */
function isRefusal(text: string): boolean {
  return /^[^\n]{0,60}(?:doesn't want|reject|declined|cancel|not approved)/i.test(text);
}

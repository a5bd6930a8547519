import { BETWEEN_QUOTES, type CallName, FILE, MORE, type Pointer, TIMES } from "./notation.ts";

/** What one line of a body refers to. */
export type ReferenceLine =
  | ({ readonly form: "lines" } & Pointer)
  | { readonly form: "whole"; readonly call: CallName; readonly first: string }
  | { readonly form: "diff"; readonly call: CallName }
  | {
      readonly form: "string";
      readonly call: CallName;
      readonly quote: string;
      readonly before: string;
      readonly after: string;
    };

const CALL = String.raw`(?:this call|above|(?:(?:(?<back>\d{1,9})\w\w )?last |earlier )?(?<tool>[^\s",\]]{1,90})(?: "(?<has>[^"]{1,500})"| (?<file>${FILE}))?(?: without "(?<lacks>[^"]{1,500})")?)`;
const LEAD = String.raw`(?:(?<start> {0,12}\d{1,9})-(?<end>\d{1,10})(?<separator>.)|(?<sign>[+-]))?`;
const EXTENT = String.raw`(?:, lines? (?<from>\d{1,9})(?:-(?<to>\d{1,10}))?|, (?<count>\d{1,9}) lines?)?`;
const FIELD = String.raw`(?:(?<field>[\w.-]{1,250}) in )?`;
const POINTER = new RegExp(String.raw`^${LEAD}\[same as ${FIELD}${CALL}${EXTENT} from "`);
const WHOLE = new RegExp(String.raw`^\[same as the whole result of ${CALL}${EXTENT} from "`);
const DIFF = new RegExp(String.raw`^\[same as the result of ${CALL}, but for this diff:\]$`);
const STRING = new RegExp(
  String.raw`\[same as the string in ${CALL} from "(?<quote>[^"\]]{0,40})"\]`,
);

export function readReference(line: string): ReferenceLine | undefined {
  const whole = WHOLE.exec(line);
  if (whole)
    return { form: "whole", call: readCall(whole.groups!), first: line.slice(whole[0].length, -2) };
  const diff = DIFF.exec(line);
  if (diff) return { form: "diff", call: readCall(diff.groups!) };
  const string = line[0] === "{" ? STRING.exec(line) : null;
  if (string) {
    const [before, after] = [
      line.slice(0, string.index),
      line.slice(string.index + string[0].length),
    ];
    return {
      form: "string",
      call: readCall(string.groups!),
      quote: string.groups!.quote!,
      before,
      after,
    };
  }
  const pointer = readPointer(line);
  return pointer && { form: "lines", ...pointer };
}

type Groups = Record<string, string | undefined>;

function readCall({ tool, file, has = file, lacks, back = "1" }: Groups): CallName {
  return {
    tool: tool ?? "",
    has: has?.split(MORE) ?? [],
    lacks: lacks?.split(MORE) ?? [],
    back: tool === undefined ? 0 : Number(back),
  };
}

function readPointer(line: string): Pointer | undefined {
  const match = line.endsWith("]") ? POINTER.exec(line) : null;
  if (!match) return undefined;
  const groups = match.groups as Groups;
  const { start = "", separator = "", sign = "", field, count } = groups;
  const { from = start, to = groups.from ?? groups.end } = groups;
  const timesAt = line.endsWith('"]') ? -1 : line.lastIndexOf(TIMES);
  const times = line.slice(timesAt + TIMES.length, -1).replaceAll("/ ", "");
  const [first = "", last] = line
    .slice(match[0].length, timesAt < 0 ? -2 : timesAt)
    .split(BETWEEN_QUOTES, 2);
  return {
    call: readCall(groups),
    field,
    lead: start + separator + sign,
    number: count === undefined && last === undefined ? Number(from) : undefined,
    count: count === undefined ? Number(to) - Number(from) + 1 : Number(count),
    first,
    times: timesAt < 0 ? undefined : times.split(" "),
  };
}

/** One program with its arguments. */
export interface Command {
  readonly words: string[];
  /** The file after `<`. */
  input?: string;
  /** Its output goes to a file. */
  isRedirected?: boolean;
  /** Its input stands in the script itself. */
  hasInlineInput?: boolean;
}

/** An operator, or a piece of a word. A backslash stays unless it escapes, as Windows paths have them. */
const TOKEN =
  /(?<operator>\|\||&&|\d?>&[\d-]|[&\d]?>>?|<<[<-]?|\|&|[|;&<()`\n])|(?<space>[ \t\r]|\\\r?\n)|'(?<single>[^']*)'?|"(?<double>(?:[^"\\]|\\[\s\S])*)"?|\\(?<escaped>[ "'();&|<>])|(?<plain>[^ \t\r\n|;&<>()`'"\\]+|\\)/y;

/** Splits a shell script into pipelines, closely enough to tell what it prints. It runs nothing. */
export function splitPipelines(script: string): Command[][] {
  const pipelines: Command[][] = [[{ words: [] }]];
  let word: string | undefined;
  /** The operator whose operand comes next. */
  let pending = "";
  let inlineEnd: string | undefined;

  const endWord = (): void => {
    if (word === undefined) return;
    const command = pipelines.at(-1)!.at(-1)!;
    if (pending === "") command.words.push(word);
    else if (pending === "<") command.input = word;
    else if (pending.startsWith("<<")) command.hasInlineInput = true;
    else if (!pending.startsWith("2")) command.isRedirected = true;
    if (pending === "<<" || pending === "<<-") inlineEnd = word;
    word = undefined;
    pending = "";
  };

  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(script); token; token = TOKEN.exec(script)) {
    const { operator, single, double, escaped, plain } = token.groups!;
    if (word === undefined && plain?.startsWith("#")) {
      const lineEnd = script.indexOf("\n", token.index);
      TOKEN.lastIndex = lineEnd < 0 ? script.length : lineEnd;
      continue;
    }
    const piece = single ?? double?.replaceAll('\\"', '"') ?? escaped ?? plain;
    if (piece !== undefined) {
      word = (word ?? "") + piece;
      continue;
    }
    endWord();
    if (operator === undefined || operator.includes(">&")) continue;
    if (/[<>]/.test(operator)) pending = operator;
    else if (operator === "|" || operator === "|&") pipelines.at(-1)!.push({ words: [] });
    else pipelines.push([{ words: [] }]);
    if (operator === "\n" && inlineEnd !== undefined) {
      TOKEN.lastIndex = endOfInlineInput(script, token.index, inlineEnd);
      inlineEnd = undefined;
    }
  }
  endWord();
  return pipelines;
}

function endOfInlineInput(script: string, lineBreak: number, delimiter: string): number {
  for (let start = lineBreak + 1; start > 0; ) {
    const end = script.indexOf("\n", start);
    if (script.slice(start, end < 0 ? undefined : end).trim() === delimiter)
      return end < 0 ? script.length : end;
    start = end + 1;
  }
  return script.length;
}

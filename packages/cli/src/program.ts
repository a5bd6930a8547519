import { Command, Option } from "commander";
import {
  configFlag,
  examples,
  historyFlags,
  lineNumbersFlag,
  names,
  persistFlags,
  plainFlags,
  referenceFlags,
  scopeFlag,
  statsFlags,
  toggle,
  toolFlags,
  verbatimFlag,
  wholeNumber,
} from "./flags.ts";
import { VERSION } from "./generated/values.ts";
import { say, tell, write } from "./output.ts";

const EXAMPLES = {
  compress: ["gh api repos/nodejs/node/pulls | headroom compress", "headroom compress build.log"],
  expand: ["headroom compress build.log | headroom expand"],
  run: ["headroom run -- npm test", "headroom run --no-persist -- sh -c 'make 2>&1'"],
  retrieve: ["headroom retrieve ID --search error", "headroom retrieve ID --offset 400 --limit 50"],
  mcp: [
    "headroom mcp -- npx @modelcontextprotocol/server-filesystem .",
    "headroom mcp --url http://localhost:3000/mcp",
  ],
  proxy: ["headroom proxy --upstream https://api.anthropic.com"],
};

/**
 * Each action imports its own code, so that a filter never waits for the tokenizer to load. `asked`
 * is the first word of the command line.
 */
export async function createProgram(
  asked: string,
  setStatus: (status: number) => void,
): Promise<Command> {
  const program = new Command("headroom")
    .description("Shrinks the tool results that an LLM agent reads, and loses nothing.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) =>
        write(process.stdout, text).catch((error: Error) => {
          say(error.message);
          setStatus(1);
        }),
      writeErr: tell,
      outputError: (text, print) => print(text.replace(/^error:/, "headroom:")),
    })
    .addHelpText(
      "after",
      examples([
        "headroom install claude",
        "headroom wrap -- codex",
        "headroom stats --since 7d",
        ...Object.values(EXAMPLES).map(([first]) => first!),
        "headroom report chat.json",
        "headroom check -- ollama run llama3.2",
      ]),
    );
  const command = (name: keyof typeof EXAMPLES, summary: string, flags: Option[]): Command => {
    const added = program.command(name).description(summary);
    for (const flag of flags) added.addOption(flag);
    return added.addHelpText("after", examples(EXAMPLES[name]));
  };

  command("compress", "compress a file or standard input", [
    verbatimFlag(),
    lineNumbersFlag(),
    ...plainFlags(),
    ...persistFlags(),
    scopeFlag(),
    configFlag(),
  ])
    .argument("[file]", "default: standard input")
    .action(async (file, flags) => {
      setStatus(await (await import("./commands/compress.ts")).compress(file, flags));
    });

  command("expand", "give back what compress or run was given", [scopeFlag(), configFlag()])
    .argument("[file]", "default: standard input")
    .action(async (file, flags) => {
      setStatus(await (await import("./commands/compress.ts")).expand(file, flags));
    });

  command("run", "run a command, compress what it prints, keep its exit status", [
    verbatimFlag(),
    lineNumbersFlag(),
    ...plainFlags(),
    ...persistFlags(),
    scopeFlag(),
    ...statsFlags(),
    configFlag(),
  ])
    .argument("<command...>", "the program and its arguments; no shell is involved")
    .passThroughOptions()
    .action(async (argv, flags) => {
      setStatus(await (await import("./commands/run.ts")).run(argv, flags));
    });

  command("retrieve", "read more of a result that was saved", [])
    .argument("<id>", "the result id in the preview")
    .option("--offset <n>", "the line to start at, counted from 1", wholeNumber)
    .option("--limit <n>", "the most lines, or search hits", wholeNumber)
    .option("--column <n>", "the character to start at, in a very long line", wholeNumber)
    .option("--search <text>", "plain text to find, in any letter case")
    .option("--context <n>", "lines around each search hit (default: 2)", wholeNumber)
    .option("--json-path <path>", "part of a JSON result, like $.items[3].name")
    .addOption(scopeFlag())
    .addOption(configFlag())
    .action(async (id, flags) => {
      setStatus(await (await import("./commands/retrieve.ts")).retrieve(id, flags));
    });

  // These load every coding agent for their help, which the commands in this file do not need.
  if (!Object.hasOwn(EXAMPLES, asked)) {
    (await import("./report-command.ts")).addReportCommand(program, setStatus);
    (await import("./agent-commands.ts")).addAgentCommands(program, setStatus);
  }

  command("mcp", "relay an MCP server, compressing its tool results", [
    new Option("--url <url>", "a Streamable HTTP server, instead of a command"),
    new Option("--header <name:value>", "a header for --url; may be repeated").argParser(
      (header, earlier: string[] = []) => [...earlier, header],
    ),
    ...toggle(
      "keep-structured",
      "leave structuredContent and outputSchema in place, for every client",
      "give that data in the text, because no program reads it",
    ),
    new Option("--retrieve-tool-name <name>", "another name for headroom_retrieve"),
    ...toggle(
      "guard",
      "refuse a call that holds shorthand from a result (default)",
      "pass every call on",
    ),
    ...persistFlags(),
    scopeFlag(),
    ...referenceFlags(),
    ...toolFlags(),
    lineNumbersFlag(),
    ...plainFlags(),
    ...statsFlags(),
    configFlag(),
  ])
    .argument("[server...]", "the command that starts a stdio server")
    .passThroughOptions()
    .action(async (argv, flags) => {
      setStatus(await (await import("./commands/mcp.ts")).mcp(argv, flags));
    });

  command("proxy", "relay a model API, compressing the results in requests", [
    new Option("--upstream <url>", "the API's base URL").makeOptionMandatory(),
    new Option("--port <n>", "0 for any free port").argParser(wholeNumber).default(8787),
    new Option("--host <address>", "the address to listen on (default: 127.0.0.1)"),
    new Option("--allow-host <names>", "more names that clients may call it by").argParser(names),
    new Option("--cache-mb <n>", "memory for recent conversations (default: up to 256)").argParser(
      wholeNumber,
    ),
    ...historyFlags(),
  ]).action(async (flags) => {
    setStatus(await (await import("./commands/proxy.ts")).proxy(flags));
  });

  return program;
}

import { createHeadroom, memoryStore, type ToolCall } from "headroom";
import { CALLS, JSON_REPLY, LOG, outputsOf } from "./inputs.ts";
import { countingTokens, expectWork, type Job, jobsOn, type Work } from "./job.ts";

const headroom = createHeadroom({ store: memoryStore(), maxChars: 10_000 });

async function send(calls: readonly ToolCall[], session = headroom.session()): Promise<ToolCall[]> {
  const sent: ToolCall[] = [];
  for (const call of calls) sent.push({ ...call, output: (await session.process(call)).text });
  expectWork(sent.some(({ output }, at) => output !== calls[at]!.output));
  return sent;
}

async function save(output: string): Promise<string> {
  const { persisted } = await headroom.session().process({ tool: "query", output });
  expectWork(persisted);
  return persisted!.id;
}

function retrieving(args: object): (output: string) => Promise<Work> {
  return async (output) => {
    const id = await save(output);
    return () => headroom.retrieve({ id, ...args });
  };
}

const oneText = countingTokens((text: string) => [text]);

export const jobs: Job[] = [
  ...jobsOn(CALLS, countingTokens(outputsOf), {
    "`session.process`": (calls) => () => send(calls),
    "`session.processAll`, eight calls a turn": (calls) => async () => {
      const session = headroom.session();
      for (let at = 0; at < calls.length; at += 8)
        await session.processAll(calls.slice(at, at + 8));
    },
    async "`session.guard`, on a written file"(calls) {
      const session = headroom.session();
      await send(calls, session);
      const call = { tool: "write_file", input: { path: "a.py", content: calls[2]!.output } };
      return () => session.guard(call);
    },
    async "`restore`"(calls) {
      const sent = await send(calls);
      return () => headroom.restore(sent);
    },
    async "`session.trim`, to half"(calls) {
      const session = headroom.session();
      const sent = await send(calls, session);
      return () => session.trim(sent, sent.length / 2);
    },
    async "`session({ seen })`, and one call"(calls) {
      const seen = await send(calls.slice(0, -1));
      return () => send(calls.slice(-1), headroom.session({ seen }));
    },
  }),
  ...jobsOn(JSON_REPLY, oneText, {
    "`session.process`, saved and previewed": (output) => () => save(output),
    "`retrieve`, a search": retrieving({ search: "held at customs" }),
  }),
  ...jobsOn(LOG, oneText, {
    "`retrieve`, a page": retrieving({ offset: 500, limit: 50 }),
    "`retrieve`, a search by ranked words": retrieving({ search: "502 tariffs depot" }),
  }),
];

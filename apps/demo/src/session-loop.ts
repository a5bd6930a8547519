import { createHeadroom, isSameContent, memoryStore, type ToolCall } from "headroom";

/** What an agent's loop does with Headroom, on calls that were recorded. Gives a line for each. */
export async function playSession(calls: readonly ToolCall[]): Promise<string[]> {
  const headroom = createHeadroom({ store: memoryStore() });
  const session = headroom.session(); // One for each context window.
  const seenByModel: ToolCall[] = [];
  const stagesUsed: string[] = [];

  for (const call of calls) {
    // A real agent has just run the tool, and sends `text` to the model in place of its output.
    const { text, steps } = await session.process(call);
    seenByModel.push({ ...call, output: text });
    const shrinking = steps.filter(({ before, after }) => after < before);
    stagesUsed.push(shrinking.map(({ name }) => name).join(", ") || "sent as it came");
  }

  // What the model saw is all that it takes to get every original back.
  const originals = await headroom.restore(seenByModel);

  return calls.map(({ tool, output }, index) => {
    if (!isSameContent(output, originals[index]!))
      throw new Error(`Call ${index + 1} did not restore.`);
    const [before, after] = [output, seenByModel[index]!.output].map(({ length }) =>
      String(length).padStart(6),
    );
    return `  ${tool.padEnd(6)}${before} →${after} characters  ${stagesUsed[index]}`;
  });
}

import { createHeadroom, fileStore } from "headroom";
import { expect, test } from "vitest";
import { linesOf, scratchFolder } from "./support.ts";

const output = linesOf(5000, (n) => (n * 2654435761).toString(36));

test("a cat of a saved file gives one page and the way on, and restores", async () => {
  const headroom = createHeadroom({ store: fileStore({ dir: scratchFolder() }), maxChars: 4000 });
  const session = headroom.session();
  const { path } = (await session.process({ tool: "Bash", output })).persisted;
  const cat = { tool: "Bash", input: { command: `cat ${path}` }, output };
  const { text, lossless } = await session.process(cat);
  expect([text.length <= 4000, lossless]).toEqual([true, false]);
  expect(text).toContain(output.slice(0, 3000));
  expect(text).toContain(`To go on, read the file ${path} from line `);
  expect(await headroom.restore([{ ...cat, output: text }])).toEqual([output]);

  const part = { ...cat, input: { command: `head -99 ${path}` }, output: output.slice(0, 900) };
  expect((await session.process(part)).text).toBe(part.output);
});

test("another scope on the same folder can neither retrieve nor restore a preview", async () => {
  const dir = scratchFolder();
  const [a, b] = ["a", "b"].map((scope) =>
    createHeadroom({ store: fileStore({ dir }), scope, maxChars: 4000 }),
  );
  const { text, persisted } = await a.session().process({ tool: "Bash", output });
  expect(text).not.toContain(dir);
  expect((await b.tryRetrieve({ id: persisted.id })).isError).toBe(true);

  const printed = await b.session().process({ tool: "Bash", output: text });
  expect(printed.text).toContain("the tool's own");
  expect(await b.restore([{ tool: "Bash", output: printed.text }])).toEqual([text]);
  await b.deleteSaved();
  expect(await a.restore([{ tool: "Bash", output: text }])).toEqual([output]);
});

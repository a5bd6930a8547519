// The packages that need Node, from what `esbuild --bundle --platform=node` makes of them.
import { expand } from "headroom";
import { expect, test } from "vitest";
import { HISTORY, JOBS } from "./program.js";
import { runNodeBundle } from "./support.ts";

const printing = (imports, body) =>
  `${imports}; (async () => { ${body} })().then((it) => console.log(JSON.stringify(it)));`;

test("@headroom/mcp compresses a result", async () => {
  const result = { content: [{ type: "text", text: JOBS }] };
  const { content } = await runNodeBundle(
    printing(
      'import { compressToolResult } from "@headroom/mcp"',
      `return compressToolResult(${JSON.stringify(result)}, { tool: "list_jobs" });`,
    ),
  );
  expect(content[0].text.length).toBeLessThan(JOBS.length);
  expect(expand(content[0].text)).toBe(JOBS);
});

test("@headroom/report reads a history and measures it", async () => {
  const report = await runNodeBundle(
    printing(
      'import { createReport } from "@headroom/report"',
      'return createReport(["history.json"]);',
    ),
    { "history.json": JSON.stringify(HISTORY) },
  );
  expect(report.restored).toBe(3);
  expect(report.tokensAfter).toBeLessThan(report.tokensBefore);
});

test("@headroom/cli proxies a request", async () => {
  const request = JSON.stringify({ model: "any", messages: HISTORY });
  const received = await runNodeBundle(
    printing(
      `import { once } from "node:events";
      import { createServer } from "node:http";
      import { startProxy } from "@headroom/cli"`,
      `const echo = createServer((request, response) => request.pipe(response));
      await once(echo.listen(0, "127.0.0.1"), "listening");
      const upstream = "http://127.0.0.1:" + echo.address().port;
      const proxy = await startProxy({ upstream, port: 0 });
      const response = await fetch(new URL("/v1/messages", proxy.url), {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: ${JSON.stringify(request)},
      });
      const received = await response.json();
      await proxy.close();
      echo.close();
      return received;`,
    ),
  );
  expect(received.messages).toHaveLength(HISTORY.length);
  expect(JSON.stringify(received).length).toBeLessThan(request.length * 0.7);
});

// The small project that each host debugs: one wrong line in price.js fails one test.

const range = (length, item) => Array.from({ length }, (_, index) => item(index));

export const WRONG_LINE = "\treturn subtotal * 0.7 + shipping; // tier 7";
export const RIGHT_LINE = "\treturn subtotal * 0.93 + shipping; // tier 7";

const priceFunction = (tier) => `exports.priceForTier${tier} = (order, options) => {
\tconst subtotal = order.items.reduce((sum, item) => sum + item.price * item.count, 0);
\tconst shipping = options.express ? ${12 + tier} : 0;
${tier === 7 ? WRONG_LINE : `\treturn subtotal * ${(100 - tier) / 100} + shipping; // tier ${tier}`}
};
`;

export const PROJECT = {
  "price.js": range(20, priceFunction).join("\n"),
  "test.js": `const price = require("./price.js");
for (let n = 0; n < 60; n++) {
  const tier = n % 20;
  const got = price["priceForTier" + tier]({ items: [{ price: 100, count: 1 }] }, {});
  const ok = Math.round(got) === 100 - tier;
  console.log((ok ? "ok " : "not ok ") + (n + 1) + " - packages/billing/test/price.test.js > tier " + tier + " > case " + n);
  if (!ok) process.exitCode = 1;
}
`,
  "jobs.json": JSON.stringify(
    range(40, (n) => ({
      id: 9000 + n,
      name: `build-${n}`,
      status: n === 17 ? "failed" : "passed",
    })),
    null,
    2,
  ),
  // An MCP server with one tool, which fails when asked to.
  "mcp.js": `const jobs = require("node:fs").readFileSync(__dirname + "/jobs.json", "utf8");
const inputSchema = { type: "object", properties: { fail: { type: "boolean" } } };
const answers = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "ci", version: "1" } }),
  "tools/list": () =>
    ({ tools: [{ name: "jobs", description: "Lists jobs", inputSchema, annotations: { readOnlyHint: true } }] }),
  "tools/call": ({ arguments: { fail = false } = {} }) =>
    ({ content: [{ type: "text", text: fail ? jobs.replaceAll("build", "deploy") : jobs }], isError: fail || undefined }),
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = answers[method]?.(params);
  const error = result ? undefined : { code: -32601, message: "No such method" };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result, error }));
});
`,
};

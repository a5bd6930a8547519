// A made-up project with one bug, and a stand-in for a model that fixes it. The tools really run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { callsIn, type Model } from "./agent.ts";

export const TASK = "The check fails. Find out why, and fix it.";

const rates = (wrongZone?: number): string =>
  Array.from({ length: 80 }, (_, zone) => {
    const cents = zone === wrongZone ? 0 : 400 + zone * 35;
    return `export const zone${zone} = { cents: ${cents}, days: ${1 + (zone % 5)} };\n`;
  }).join("");

const CHECK = `import * as rates from "./rates.mjs";
for (const [zone, { cents }] of Object.entries(rates)) {
  console.log(cents > 0 ? \`ok - \${zone} has a price\` : \`FAIL - \${zone} ships for nothing\`);
  if (!(cents > 0)) process.exitCode = 1;
}
`;

export function createProject(folder: string): void {
  const orders = Array.from({ length: 3000 }, (_, order) => {
    const id = Math.imul(order + 1, 2_654_435_761) >>> 0;
    return `order ${id} ${order === 1700 ? "refunded: zone41 was free" : `shipped to zone${id % 40}`}\n`;
  });
  writeFileSync(join(folder, "rates.mjs"), rates(41));
  writeFileSync(join(folder, "check.mjs"), CHECK);
  writeFileSync(join(folder, "orders.log"), orders.join(""));
}

type Step = [text: string, ...calls: [tool: string, input: object][]];

const check: Step[1] = ["shell", { command: "node check.mjs" }];
const readRates: Step[1] = ["read_file", { path: "rates.mjs" }];
const writeRates = (content: string): Step[1] => ["write_file", { path: "rates.mjs", content }];

/** Each step sees the last result, as a model would. */
const STEPS: ((last: string) => Step)[] = [
  () => [
    "I'll run the check, and read the rates and the log.",
    check,
    readRates,
    ["shell", { command: "cat orders.log" }],
  ],
  (preview) => [
    "The log was too long to send. I'll search it.",
    ["headroom_retrieve", { id: /\bid\W+([\w-]{12,})/i.exec(preview)?.[1], search: "zone41" }],
  ],
  () => ["Zone 41 has no price. I'll read the rates again before I edit them.", readRates],
  (pointer) => [
    "I'll write the file, and copy that pointer into it by mistake.",
    writeRates(pointer),
  ],
  () => ["That was refused. Now with the real lines.", writeRates(rates())],
  () => ["I'll check again.", check, readRates],
  () => ["Zone 41 had a price of 0. It is now 1835 cents."],
];

/** Its place in the script follows from the history, so it goes on after a restart. */
export const scriptedModel: Model = async (history) => {
  const step = history.filter(({ role }) => role === "model").length;
  const [text, ...calls] = STEPS[step]!(callsIn(history).at(-1)?.output ?? "");
  return {
    text,
    requests: calls.map(([tool, input], at) => ({ id: `call_${step}_${at}`, tool, input })),
  };
};

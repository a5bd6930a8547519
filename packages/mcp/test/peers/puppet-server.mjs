// Writes the bytes that a `say` notification holds, and reports every other line that it hears.
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const bytes = /^\{"method":"say","params":"([^"]*)"\}$/.exec(line)?.[1];
  if (bytes === undefined) console.log(JSON.stringify({ method: "heard", params: line }));
  else process.stdout.write(Buffer.from(bytes, "base64"));
}

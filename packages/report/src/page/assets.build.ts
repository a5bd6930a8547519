import { readFileSync } from "node:fs";
import { bundleText } from "../../../../scripts/build-time.js";

export const SCRIPT: string = await bundleText(new URL("./client/main.ts", import.meta.url), {
  format: "iife",
});

// A browser hashes the text with line feeds, whatever the checkout gave it.
export const STYLES: string = readFileSync(
  new URL("./styles.css", import.meta.url),
  "utf8",
).replaceAll("\r\n", "\n");

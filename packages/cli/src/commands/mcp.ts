import { isEnabled, sessionOptions } from "@headroom/agents/config";
import { openRecord, type Saving } from "@headroom/agents/record";
import { runRelay } from "@headroom/mcp";
import { HeadroomError } from "headroom";
import { type ConfigFlags, resolveConfig } from "../config.ts";

export interface McpFlags extends ConfigFlags {
  readonly url?: string;
  readonly header?: readonly string[];
  readonly keepStructured?: boolean;
}

export function mcp([command, ...args]: readonly string[], flags: McpFlags): Promise<number> {
  const { url, header = [], keepStructured } = flags;
  const config = resolveConfig(flags);
  const record = openRecord({ via: "mcp" }, config);
  // The relay sends each result once, and its ids start again with every connection.
  const onResult = ({ id, ...figures }: Saving): Promise<void> => record.add(figures);
  // When Headroom is off the relay stays, so that the model can still retrieve what was saved.
  const off = !isEnabled(config, process.env) && { exclude: ["*"] };
  const options = {
    ...sessionOptions(config),
    keepStructured,
    guard: config.guard,
    onResult,
    ...off,
  };
  if (url !== undefined && command === undefined) {
    return runRelay({ ...options, url, headers: Object.fromEntries(header.map(splitHeader)) });
  }
  if (command === undefined || url !== undefined) {
    throw new HeadroomError("INVALID_OPTIONS", "mcp needs one server: -- COMMAND, or --url URL");
  }
  if (header.length > 0) throw new HeadroomError("INVALID_OPTIONS", "--header needs --url");
  return runRelay({ ...options, command, args });
}

/** The message never quotes the header, which may hold a key. */
function splitHeader(header: string): [string, string] {
  const colon = header.indexOf(":");
  if (colon < 1) throw new HeadroomError("INVALID_OPTIONS", '--header must be like "Name: value"');
  return [header.slice(0, colon).trim(), header.slice(colon + 1).trim()];
}

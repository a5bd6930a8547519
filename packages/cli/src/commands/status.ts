import { type AgentStatus, readStatus } from "@headroom/agents";
import { loadConfig } from "@headroom/agents/config";
import { isRecording } from "@headroom/agents/record";
import { messageOf, printable } from "@headroom/core";
import { write } from "../output.ts";

const HEADINGS = ["Agent", "Found", "Headroom", "Last worked"];

export async function status({ json }: { json?: boolean }): Promise<number> {
  const agents = await readStatus();
  const notes = [...agents.flatMap(notesOn), ...notesOnConfig()];
  const lines = [
    ...aligned([HEADINGS, ...agents.map(rowOf)]),
    ...(notes.length ? ["", ...notes] : []),
  ];
  const text = json ? JSON.stringify({ agents, notes }, null, 2) : lines.map(printable).join("\n");
  await write(process.stdout, `${text}\n`);
  return 0;
}

function rowOf({ agent, found, version, plugin, problem, lastWorked }: AgentStatus): string[] {
  const states = {
    on: "on",
    off: problem ? "off (see below)" : `off (headroom install ${agent})`,
    none: "only under headroom wrap",
  };
  return [
    agent,
    found ? (version ?? "yes") : "not found",
    states[plugin],
    lastWorked ? `${localTime(lastWorked.at)}, by ${lastWorked.via}` : "never",
  ];
}

function notesOn({ agent, problem, outdated }: AgentStatus): string[] {
  if (problem) return [`${agent}: ${problem}.`];
  return outdated
    ? [`${agent}: the plugin is another version's; "headroom install ${agent}" renews it.`]
    : [];
}

function notesOnConfig(): string[] {
  try {
    if (isRecording(process.env, loadConfig())) return [];
    return ['The savings record is turned off, so "Last worked" is not kept up.'];
  } catch (error) {
    return [`Plugins leave new conversations here uncompressed: ${messageOf(error)}.`];
  }
}

function aligned(rows: string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join("  ")
      .trimEnd(),
  );
}

/** Swedish writes a date as ISO 8601 does. */
function localTime(date: Date): string {
  return date.toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

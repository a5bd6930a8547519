import { type AgentStatus, agentNamed, readStatus } from "@headroom/agents";
import { type Config, isEnabled, loadConfig, userEnvironment } from "@headroom/agents/config";
import { isRecording } from "@headroom/agents/record";
import { printable } from "@headroom/core";
import { write } from "../output.ts";

const HEADINGS = ["Agent", "Found", "Headroom", "Last worked"];

export async function status({ json }: { json?: boolean }): Promise<number> {
  const config = configHere();
  const isOff = !(config instanceof Error || isEnabled(config, process.env));
  const found = await readStatus();
  const agents = found.map(
    (agent): AgentStatus =>
      agent.plugin === "on" && (isOff || config instanceof Error)
        ? {
            ...agent,
            plugin: "off",
            problem: "the plugin is installed, but does not compress here",
          }
        : agent,
  );
  const notes = [...agents.flatMap(notesOn), ...notesOnConfig(config, found)];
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
    untried: "untried (see below)",
    none: "only under headroom wrap",
  };
  return [
    agent,
    found ? (version ?? "yes") : "not found",
    states[plugin],
    lastWorked ? `${localTime(lastWorked.at)}, by ${lastWorked.via}` : "never",
  ];
}

function notesOn({
  agent,
  version,
  plugin,
  problem,
  outdated,
  compactsFrom,
}: AgentStatus): string[] {
  if (problem) return [`${agent}: ${problem}.`];
  if (plugin === "untried") {
    return [
      `${agent}: the plugin was not written for version ${version}, and may not load. "Last worked" shows whether it does.`,
    ];
  }
  if (compactsFrom)
    return [
      `${agent}: this version only compresses. Compaction, a budget and recall need ${compactsFrom}.`,
    ];
  return outdated
    ? [`${agent}: the plugin is another version's; "headroom install ${agent}" renews it.`]
    : [];
}

function configHere(): Config | Error {
  try {
    return loadConfig();
  } catch (error) {
    return error as Error;
  }
}

function notesOnConfig(config: Config | Error, agents: readonly AgentStatus[]): string[] {
  if (config instanceof Error) return [`The config does not load: ${config.message}`];
  const env = userEnvironment();
  const notes: string[] = [];
  if (!isEnabled(config, env)) {
    notes.push(
      `Headroom is turned off here, by ${config.enabled === false ? '"enabled": false in the config' : "the variable HEADROOM"}.`,
    );
  }
  if (!isRecording(env, config))
    notes.push('The savings record is turned off, so "Last worked" is not kept up.');
  for (const { agent, found } of config.budget === undefined ? [] : agents) {
    const why = found && agentNamed(agent).whyNoBudget?.(env);
    if (why) notes.push(`${agent}: the budget has no effect, since ${why}.`);
  }
  return notes;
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

import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { type Agent, type Launch, type ProxyStart, readCertificates } from "@headroom/agents";
import { type Environment, historyOptions, isEnabled } from "@headroom/agents/config";
import {
  countOnce,
  createRecorder,
  type Entry,
  isRecording,
  recordFolder,
  recordSink,
} from "@headroom/agents/record";
import { messageOf } from "@headroom/core";
import { createRequestCompressor, type RequestCompressor } from "@headroom/messages";
import { say } from "../output.ts";
import { Refusal } from "../proxy/refusal.ts";
import type { Router } from "../proxy/relay.ts";
import { startRoutingProxy } from "../proxy/start-proxy.ts";
import { describeTotals } from "../stats/format-stats.ts";
import { totalsOf } from "../stats/summary.ts";
import { EarlierResults } from "./earlier-results.ts";
import { handOver } from "./hand-over.ts";

const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

/** Runs an agent behind a proxy that ends with it. `command` is what comes before its arguments. */
export async function runWithProxy(
  { command: agent }: Agent,
  command: readonly string[],
  launch: Launch,
  start: ProxyStart,
): Promise<number> {
  const { config } = launch;
  const state = isRecording(launch.env, config) ? recordFolder() : undefined;
  const earlier = new EarlierResults(state && join(state, "conversations"), {
    isOn: isEnabled(config, launch.env),
    hasBudget: config.budget !== undefined,
  });

  const entries: Entry[] = [];
  const write = recordSink(config);
  const record = createRecorder({ agent, via: "wrap" }, (added) => {
    entries.push(...added);
    return write(added);
  });
  let lastReason: string | undefined = `${agent} sent no request to a model through the proxy`;
  const compressor = createRequestCompressor({
    ...historyOptions(config),
    untouched: (result) => earlier.staysPlain(result),
    // The agent has the terminal, so nothing is said until it ends.
    onResult(stats) {
      lastReason = stats.reasons[0];
      return record.addHistory(stats.all.filter((result) => !earlier.staysPlain(result)));
    },
  });
  const watched = watching(compressor, start, (history) => earlier.see(history));
  const proxy = await startRoutingProxy(routerOf(start), {}, watched);

  try {
    const { args = launch.args, env } = await start.connect(proxy.url);
    const added = {
      ...env,
      ...loopbackExemption(start.network.env),
      ...adoptProxy(start.network.env),
    };
    return await handOver([...command, ...args], added, () => {
      const totals = describeTotals(totalsOf(countOnce(entries)));
      say(entries.length === 0 && lastReason ? `${totals}: ${lastReason}` : totals);
    });
  } finally {
    await proxy.close();
  }
}

/** A compressor that takes only the agent's own requests, and shows each one's history first. */
function watching(
  compressor: RequestCompressor,
  { isOwn = () => true, onHistory }: ProxyStart,
  see: (history: readonly unknown[]) => void,
): RequestCompressor {
  return {
    ...compressor,
    accepts: (head) => isOwn(head.headers) && compressor.accepts(head),
    compress(head, body) {
      const history = historyIn(body);
      if (history) {
        see(history);
        onHistory?.(head.headers, history);
      }
      return compressor.compress(head, body);
    },
  };
}

function historyIn(body: string | Uint8Array): unknown[] | undefined {
  try {
    const { input, contents } = JSON.parse(Buffer.from(body).toString());
    return [input, contents].find(Array.isArray);
  } catch {
    // The compressor reports what it cannot read.
    return undefined;
  }
}

function routerOf({ route, network: { certificates } }: ProxyStart): Router {
  // A list of certificates takes the place of all that Node would trust.
  const own = [...rootCertificates, ...readCertificates([process.env.NODE_EXTRA_CA_CERTS])];
  const ca = certificates.length > 0 ? [...own, ...certificates] : undefined;
  return (request) => {
    try {
      return { ...route(request), ca };
    } catch (error) {
      throw new Refusal(400, messageOf(error));
    }
  };
}

/**
 * Makes this process use the company proxy that the agent would. Gives the values that those
 * variables had, so that the agent is started with its own.
 */
function adoptProxy(env: Environment): Environment {
  const names = Object.keys(env).filter(
    (name) => PROXY_VARIABLE.test(name) || /^no_proxy$/i.test(name),
  );
  const before = names
    .filter((name) => PROXY_VARIABLE.test(name))
    .map((name) => [name, process.env[name]]);
  for (const name of names) process.env[name] = env[name];
  return Object.fromEntries(before);
}

/** The user's own proxy cannot reach this machine's loopback. */
function loopbackExemption(env: Environment): Environment {
  if (!Object.keys(env).some((name) => PROXY_VARIABLE.test(name))) return {};
  const given = env.no_proxy || env.NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}

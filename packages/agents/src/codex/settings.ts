// What Codex would do without `wrap`, as its files say.
import { existsSync } from "node:fs";
import { join } from "node:path";
import tls from "node:tls";
import { parseEnv } from "node:util";
import { parse as parseToml } from "smol-toml";
import type { Launch, Network } from "../agent.ts";
import { findFlag, findFlags } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { readCertificates, readSettings, textAt } from "../launch/settings.ts";

/** Where Linux keeps the certificates that the system trusts. */
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];

export function homeOf({ env }: Pick<Launch, "env">): string {
  return folderFrom(env, "CODEX_HOME", "~/.codex");
}

/** Looks a setting up in the `-c` flags, then the profile, then the user's and the system's file. */
export function settingsOf(launch: Launch): (...keys: string[]) => string | undefined {
  const { args } = launch;
  const flags = findFlags(args, "-c", "--config").map(({ value = "" }) => parseOverride(value));
  const profile = findFlag(args, "-p", "--profile")?.value;
  const own = [...(profile ? [`${profile}.config.toml`] : []), "config.toml"];
  const files = [
    ...(findFlag(args, "--ignore-user-config") ? [] : own).map((name) =>
      join(homeOf(launch), name),
    ),
    process.platform === "win32"
      ? join(launch.env.ProgramData ?? "C:\\ProgramData", "OpenAI", "Codex", "config.toml")
      : "/etc/codex/config.toml",
  ];
  const layers = [...flags.reverse(), ...files.map((file) => readSettings(file, parseToml))];
  return (...keys) => layers.map((layer) => textAt(layer, ...keys)).find(Boolean);
}

/** A value that is not TOML is plain text to Codex. */
function parseOverride(pair: string): unknown {
  const quoted = pair.replace(/(?<==).*/s, (value) => JSON.stringify(value.trim()));
  for (const text of [pair, quoted]) {
    try {
      return parseToml(text);
    } catch {}
  }
  return undefined;
}

/** Codex's `.env` overrides the environment, but for its own variables. It trusts what the system does. */
export function networkOf(launch: Launch): Network {
  const own = Object.entries(readSettings(join(homeOf(launch), ".env"), parseEnv) ?? {});
  const overrides = own.filter(([name]) => !/^CODEX_/i.test(name));
  const env = { ...launch.env, ...Object.fromEntries(overrides) };
  // Node can ask macOS and Windows for theirs from 22.15 on.
  const { getCACertificates } = tls as { getCACertificates?(store: "system"): string[] };
  const files = [env.CODEX_CA_CERTIFICATE || env.SSL_CERT_FILE, SYSTEM_BUNDLES.find(existsSync)];
  return {
    env,
    certificates: [...readCertificates(files), ...(getCACertificates?.("system") ?? [])],
  };
}

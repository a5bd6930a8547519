// What Headroom knows of one coding agent. Each agent's folder has an `agent.ts` that fills it in.
import type { Config, Environment } from "./config/index.ts";

export interface Agent {
  /** What starts it, and what users call it in our commands: `claude`. */
  readonly command: string;
  /** What it is called in a sentence: `Claude Code`. */
  readonly name: string;
  /** Its npm packages, so that `npx @google/gemini-cli` is recognised. */
  readonly packages: readonly string[];
  /** Absent if the agent lets no plugin rewrite its tool results. */
  readonly plugin?: Plugin;
  /** Why the config's `budget` cannot work with the user's settings for this agent, or nothing if it can. */
  whyNoBudget?(env: Environment): string | undefined;
  /** Where it would write its transcripts, given these variables. */
  transcripts(env: Environment): TranscriptPlace[];
  /** How `wrap` turns Headroom on for one run. It may read the agent's files, never write them. */
  start(launch: Launch): PluginStart | ProxyStart | Bypass;
}

export interface TranscriptPlace {
  /** A folder, or a single file. */
  readonly path: string;
  /** Fits the path of each transcript there. */
  readonly pattern: RegExp;
}

/** The files of one copy of a plugin. Paths are relative, with `/`. */
export interface PluginLayout {
  /** Where the bundled code goes. */
  readonly script: string;
  /** The JSON files that go with it, by path. */
  readonly manifests: Readonly<Record<string, object>>;
  /** Further scripts that go with it, by path. */
  readonly scripts?: Readonly<Record<string, string>>;
}

/** An installed plugin goes where its agent finds it unasked, so no settings file is ever edited. */
export interface Plugin extends PluginLayout {
  /** The agent's first version that can load it. */
  readonly oldestHost: string;
  /** Its first version in which the plugin can do more than compress, if that is a later one. */
  readonly compactsFrom?: string;
  /** The agent's first major version that it was not written for. */
  readonly untriedHost: string;
  /** The agent's own folder, where this object's paths start. */
  folder(env: Environment): string;
  readonly settingsFiles: readonly string[];
  /** The one file or folder that is ours. */
  readonly ours: string;
  /** The agent stores what the plugin sent, not the original, so nothing sent can change later. */
  readonly storesWhatWasSent: boolean;
  /** What the user must undo, if their settings keep the plugin from loading. */
  blockedBy?(settings: unknown): string | undefined;
}

/** How the user asked `wrap` to start the agent. */
export interface Launch {
  /** The arguments after the agent's own command. */
  readonly args: readonly string[];
  readonly env: Environment;
  readonly cwd: string;
  /** The config files' options, overridden by `wrap`'s flags. */
  readonly config: Config;
  /** From `--upstream`. An agent that cannot honour it throws. */
  readonly upstream: URL | undefined;
  /** Asks the agent for its version, which takes a moment. Undefined if it does not say. */
  version(): string | undefined;
  /** Writes a private file that lasts as long as `wrap` runs, and returns its path. */
  writeFile(name: string, text: string): string;
  /**
   * Writes a copy of the plugin that has `config` built in, and returns its folder. The copy
   * outlasts `wrap`, since the agent may move the conversation to the background.
   */
  writePlugin(layout: PluginLayout): string;
}

/** What to start the agent with. `args` replaces the user's, and `env` is added to theirs. */
export interface Invocation {
  readonly args?: readonly string[];
  readonly env?: Environment;
}

/** The agent loads the plugin for this run, and talks to its model directly. */
export interface PluginStart extends Invocation {
  readonly via: "plugin";
}

/** The agent's requests go through a proxy that lives as long as it does. */
export interface ProxyStart {
  readonly via: "proxy";
  readonly route: Route;
  /** How the agent itself would reach its API. */
  readonly network: Network;
  /** False for a request from a program that the agent ran, and that inherited the proxy's URL. */
  isOwn?(headers: Headers): boolean;
  /** Is shown the history in each of the agent's requests, as it came. */
  onHistory?(headers: Headers, history: readonly unknown[]): void;
  /** Called once the proxy listens. */
  connect(proxyUrl: string): Invocation | Promise<Invocation>;
}

export interface Network {
  /** The variables as the agent has them once it has read its own files, `HTTPS_PROXY` among them. */
  readonly env: Environment;
  /** The PEM certificates that it trusts beside Node's. */
  readonly certificates: readonly string[];
}

/** Says where the proxy sends a request. It throws if the request must not be sent. */
export type Route = (request: {
  readonly url?: string | undefined;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}) => { readonly upstream: URL; readonly path: string };

/** The agent is started just as the user asked, without Headroom. */
export interface Bypass {
  /** Why, in words for the user. */
  readonly bypass: string;
  /** The command calls no model, so there is nothing to warn of. */
  readonly isHarmless?: boolean;
}

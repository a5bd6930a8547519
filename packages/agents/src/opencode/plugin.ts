// The OpenCode plugin. Version 1 calls `server`, and version 2 calls `setup`.
import { runConfig, standsAside } from "../config/one-run.ts";
import { server } from "./v1/plugin.ts";
import type { Context } from "./v2/host.ts";
import { setup } from "./v2/plugin.ts";
import { type Jsx, screenPlugin } from "./v2/screen.ts";

const id = runConfig() ? "headroom-wrap" : "headroom";
const isIdle = (): boolean => standsAside("opencode", process.env);

export default {
  id,
  server: async (host: Parameters<typeof server>[0]) => (isIdle() ? {} : server(host)),
  // Version 1 calls this too, with a context that has no sessions.
  setup: async (context: Context) => (isIdle() || !context.session ? undefined : setup(context)),
  /** For the file that version 2 loads into its terminal interface. */
  screen: (jsx: Jsx) => ({ id: `${id}-screen`, setup: isIdle() ? () => {} : screenPlugin(jsx) }),
};

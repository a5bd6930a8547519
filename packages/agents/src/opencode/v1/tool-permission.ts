import type { Client, Info, Rule } from "./host.ts";

/** Whether the request that answers `prompt` offers a tool. Some agents are denied all but a few. */
export async function offersTool(client: Client, prompt: Info, tool: string): Promise<boolean> {
  if (prompt.tools?.[tool] === false) return false;
  const [agents, session] = await Promise.all([
    client.app.agents({ throwOnError: true }),
    client.session.get({ path: { id: prompt.sessionID }, throwOnError: true }),
  ]);
  const agent = agents.data.find(({ name }) => name === prompt.agent);
  if (!agent) return false;
  const rules = [...agent.permission, ...(session.data.permission ?? [])];
  const last = rules.findLast((rule) => covers(rule, tool));
  return last?.action !== "deny";
}

function covers({ permission }: Rule, tool: string): boolean {
  const source = permission.replace(/[^\w*?]/g, "\\$&").replaceAll("*", ".*");
  return new RegExp(`^${source.replaceAll("?", ".")}$`).test(tool);
}

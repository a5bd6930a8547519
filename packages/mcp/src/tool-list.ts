import type { JsonNode } from "@headroom/core";
import type { RetrieveTool } from "headroom";
import { arraySource, withMembers } from "./protocol/json-source.ts";
import { type ToolTraits, traitsOf } from "./tool-traits.ts";

/** The server's tools: what they declare, and their list as the client should see it. */
export class ToolList {
  /** The server uses Headroom itself, and may hold results in a store of its own. */
  hasOwnRetrieveTool = false;
  readonly #retrieveTool: RetrieveTool | undefined;
  readonly #traits = new Map<string, ToolTraits>();
  #issuedEmptyCursor = false;

  /** `retrieveTool` is added to the list, if it is given. */
  constructor(retrieveTool: RetrieveTool | undefined) {
    this.#retrieveTool = retrieveTool;
  }

  traitsOf(tool: string): ToolTraits {
    return this.#traits.get(tool) ?? {};
  }

  rewrite(
    page: JsonNode,
    cursor: unknown,
    dropsSchema: (tool: string) => boolean,
  ): string | undefined {
    const listed = page.get("tools");
    if (listed?.kind !== "array") return undefined;
    const tools = listed.children.flatMap((tool) => {
      const name = tool.get("name")?.string ?? "";
      if (name === this.#retrieveTool?.name) {
        this.hasOwnRetrieveTool = true;
        return [];
      }
      this.#traits.set(name, traitsOf(tool));
      const isChanged = tool.get("outputSchema") && dropsSchema(name);
      return [isChanged ? withMembers(tool, { outputSchema: undefined }) : tool.source];
    });

    // An empty cursor means the first page, unless the server itself gave it out.
    const isFirstPage = cursor === "" ? !this.#issuedEmptyCursor : (cursor ?? null) === null;
    this.#issuedEmptyCursor ||= page.get("nextCursor")?.string === "";
    if (this.#retrieveTool && isFirstPage) {
      const annotations = { readOnlyHint: true, openWorldHint: false };
      tools.push(JSON.stringify({ ...this.#retrieveTool, annotations }));
    }
    return withMembers(page, { tools: arraySource(tools) });
  }
}

// The status line and warnings. The server tells the terminal interface of them by events.
import type { ScreenContext } from "./host.ts";

export type Jsx = (element: string, properties: object) => unknown;

const LINE = { schema: { type: "object", required: ["sessionID", "line"] } };

export const CHANNEL = { id: "headroom", methods: {}, events: { status: LINE, warning: LINE } };

export function screenPlugin(jsx: Jsx): (context: ScreenContext) => () => void {
  return (context) => {
    const { client, storage, ui } = context;
    const [lines, change] = storage.memory<Record<string, string>>("status", { initial: {} });
    ui.slot({
      append: "prompt.footer.status",
      // The host draws the element again whenever what a getter reads has changed.
      render: (input) =>
        jsx("text", {
          get fg() {
            return context.theme.text.muted;
          },
          get children() {
            return lines[input.sessionID ?? ""] ?? "";
          },
        }),
    });
    const { events } = client.rpc(CHANNEL);
    const stops = [
      events.on("status", ({ data: { sessionID, line } }) =>
        change((draft) => Object.assign(draft, { [sessionID]: line })),
      ),
      events.on("warning", ({ data }) => ui.toast.show({ message: data.line, variant: "warning" })),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  };
}

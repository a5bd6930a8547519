import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. It keeps what it receives, and `answer` writes each reply. */
export async function recordingServer(answer = (_seen, response) => response.end("{}")) {
  const received = [];
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const { method, url, headers, rawHeaders } = request;
    const seen = { method, url, headers, rawHeaders, bytes, body: bytes.toString() };
    received.push(seen);
    answer(seen, response, received.length - 1);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, received, close };
}

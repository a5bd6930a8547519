// A company's network in small, all on loopback. The API has a name that only the company's proxy
// knows, and a certificate from the company's own authority.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { TLSSocket } from "node:tls";

const API_NAME = "api.company.test";
const NEW_CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";

/** Puts the mock model behind that proxy. The certificates go in `folder`. */
export async function companyNetwork(t, folder, mock) {
  const openssl = (more) =>
    execFileSync("openssl", `${NEW_CERTIFICATE} ${more}`.split(" "), {
      cwd: folder,
      stdio: "pipe",
    });
  openssl("-subj /CN=Company -keyout ca.key -out ca.pem");
  openssl(
    `-subj /CN=${API_NAME} -addext subjectAltName=DNS:${API_NAME} -addext basicConstraints=CA:FALSE -CA ca.pem -CAkey ca.key -keyout api.key -out api.pem`,
  );
  const [key, cert] = ["api.key", "api.pem"].map((name) => readFileSync(`${folder}/${name}`));

  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on("connect", ({ url }, socket) => {
    socket.on("error", () => {});
    if (url !== `${API_NAME}:443`) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const client = new TLSSocket(socket, { isServer: true, key, cert });
    pipeline(client, connect(new URL(mock.url).port, "127.0.0.1"), client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return {
    apiUrl: `https://${API_NAME}`,
    proxyUrl: `http://127.0.0.1:${proxy.address().port}`,
    certificateFile: `${folder}/ca.pem`,
  };
}

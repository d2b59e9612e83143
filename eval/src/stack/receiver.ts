import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** An object as `body` is sent as JSON. */
interface Response {
  status?: number;
  headers?: Record<string, string>;
  body?: object | string;
}

interface Receiver {
  url: string;
  requests: Received[];
  respond(request: Received): Response | Promise<Response>;
  close(): void;
}

/** A server on loopback that stands in for one of a school's systems, and keeps what it is sent. */
export async function startReceiver(respond: Receiver["respond"] = () => ({})): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    const { method = "", url: path = "", headers: sent } = request;
    const received = { method, path, headers: sent, body: await text(request) };
    receiver.requests.push(received);
    const { status = 200, headers, body = {} } = await receiver.respond(received);
    response
      .writeHead(status, headers)
      .end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const receiver: Receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    respond,
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}

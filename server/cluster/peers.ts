import { once } from "node:events";
import { Agent, request as post, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import type { ApiError } from "../../shared/protocol/protocol.ts";
import { hash } from "../platform/tokens.ts";
import type { Peer } from "./leases.ts";

// How one process reaches another: on its ordinary port, with the secret from its lease.

const SECRET_HEADER = "postern-peer";
/** Shorter than the server keeps a connection, so that none is used just as it closes. */
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

export interface PeerCall {
  procedure: string;
  match: string;
  input: unknown;
}

export type PeerAnswer = { result: unknown } | { error: ApiError } | { moved: true };

export async function callPeer({ host, port, secret }: Peer, call: PeerCall, signal: AbortSignal): Promise<PeerAnswer> {
  const request = post({ host, port, agent, signal, method: "POST", headers: { [SECRET_HEADER]: secret } });
  const [response] = (await once(request.end(JSON.stringify(call)), "response")) as [IncomingMessage];
  const answer = await json(response);
  // Another process may have taken the port.
  return response.statusCode === 200 ? (answer as PeerAnswer) : { moved: true };
}

export function isFromPeer({ headers }: IncomingMessage, self: Peer): boolean {
  return SECRET_HEADER in headers && hash(headers[SECRET_HEADER]) === hash(self.secret);
}

export function answerPeer(
  request: IncomingMessage,
  response: ServerResponse,
  run: (call: PeerCall) => Promise<PeerAnswer>,
): void {
  json(request)
    .then((call) => run(call as PeerCall))
    .then((answer) => response.end(JSON.stringify(answer)))
    .catch(() => response.destroy());
}

/** Joins a socket to its match's owner, so that a proxy needs no sticky sessions. */
export function relay({ host, port }: Peer, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const onward = connect({ host, port, noDelay: true });
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
  onward.write(head);
  onward.on("error", () => socket.destroy()).on("close", () => socket.end());
  socket.on("close", () => onward.destroy());
  socket.pipe(onward).pipe(socket);
}

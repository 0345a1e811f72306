import { once } from "node:events";
import { request } from "node:http";
import type { Store } from "../../server/store/store.ts";
import { range } from "../../shared/core/lists.ts";

interface Sending {
  body?: object;
  token?: string;
  /** Which of a crowd's addresses it comes from. */
  from?: number;
  reads?: boolean;
  signal?: AbortSignal;
}

/** One client or a crowd, who go on until the signal is aborted. */
export class Pest {
  /** How many of its requests succeeded, which shows that a nuisance was one. */
  served = 0;

  constructor(
    readonly url: string,
    readonly signal: AbortSignal,
  ) {}

  /** Gives only the start of the answer, unparsed, so that this process stays free to time the bystander. */
  async send(
    path: string,
    { body, token, from = 0, reads = true, signal = this.signal }: Sending = {},
  ): Promise<string> {
    const address = `127.200.${from >> 8}.${from & 255}`;
    const headers = {
      "X-Forwarded-For": address,
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const sent = request(`${this.url}/api${path}`, { method: body ? "POST" : "GET", headers, signal });
    sent.on("error", () => undefined).end(body && JSON.stringify(body));
    const [response] = await once(sent, "response").catch(() => []);
    if (response?.statusCode < 300) this.served++;
    let start = "";
    response?.once("data", (chunk: Buffer) => (reads ? (start = chunk.toString("latin1", 0, 120)) : response.pause()));
    if (reads && response) await once(response, "close").catch(() => undefined);
    return start;
  }

  /** Waits for each new version of a resource, as a page does. */
  async follow(path: string, from: number, heard: () => void = () => undefined): Promise<void> {
    for (let known: string | undefined; !this.signal.aborted;) {
      const version = /^\{"version":"(.*?)"/.exec(
        await this.send(known ? `${path}?after=${known}` : path, { from }),
      )?.[1];
      if (version && version !== known) heard();
      known = version;
    }
  }

  atOnce(count: number, job: (index: number) => Promise<unknown>): Promise<unknown> {
    return Promise.all(
      range(count).map(async (lane) => {
        for (let index = lane; !this.signal.aborted; index += count) await job(index);
      }),
    );
  }
}

/** Scales a count to the size of the run. */
export type Times = (count: number) => number;

export interface Nuisance {
  /** Matches to store beforehand. Their ids are "m0", "m1" and so on. */
  stored?(times: Times): object[];
  /** How many players it needs, whose tokens it is then given. */
  players?(times: Times): number;
  /** Writes whatever else it needs. */
  arrange?(store: Store, times: Times, players: string[]): Promise<unknown>;
  /** How long it has gone on when the timing begins, for one that builds up. */
  headStartMs?(times: Times): number;
  /** Without it, what is stored is the nuisance, from the moment that the server starts. */
  pester?(pest: Pest, times: Times, more: { tokens: string[]; folder: string }): Promise<unknown>;
}

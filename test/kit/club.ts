import { expect } from "vitest";
import { addGuest, setName } from "../../server/club/players/queries/players.ts";
import { makeSecret } from "../../server/club/players/queries/secrets.ts";
import { TestMatch, withStore } from "./matches.ts";
import { connect } from "./sockets.ts";

/** Someone at a server: a program with a personal token, or a browser that keeps its cookies. */
export class Visitor {
  readonly cookies = new Map();

  constructor(
    public server,
    readonly name?: string,
    readonly token?: string,
    readonly id?: string,
  ) {}

  async call(method, path, body?, { headers, token = this.token, ...more } = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await this.server.call(method, `/api${path}`, {
      body,
      token,
      headers: { cookie, ...headers },
      ...more,
    });
    for (const line of response.headers.getSetCookie()) this.cookies.set(...line.split(";")[0].split("="));
    return response;
  }

  async ok(method, path, body?, options?) {
    const response = await this.call(method, path, body, options);
    expect(response.status, `${method} ${path}: ${response.text}`).toBeLessThan(300);
    return response.body;
  }

  /** A socket at a match, by this visitor's cookie or personal token. */
  connect({ id }) {
    const call = (_viewer, method, path, body) => this.call(method, `/matches/${id}${path}`, body);
    return connect({ server: this.server, call });
  }

  async status(method, path, body?, options?) {
    return (await this.call(method, path, body, options)).status;
  }
}

export const PASSWORD = "correct horse";
/** The secret at the end of a sign-in link or an invitation. */
export const codeIn = (link) => new URL(link).hash.split("=")[1];

/** A browser in which someone has just signed up. */
export async function signUp(server, name, more = {}) {
  const browser = new Visitor(server, name);
  await browser.ok("POST", "/players", { name, password: PASSWORD, ...more });
  return browser;
}

/** Another browser of someone who has signed up. */
export async function signIn(server, name) {
  const browser = new Visitor(server, name);
  await browser.ok("POST", "/sign-in", { name, password: PASSWORD });
  return browser;
}

/** Writes players with tokens into the server's own store, as `postern player add` does. */
export function addPlayers(server, names, { admin = false } = {}) {
  return withStore(server, (store) =>
    store.write(async (db) => {
      const players = [];
      for (const name of names) {
        const id = await addGuest(db, Date.now());
        await setName(db, id, name, Date.now());
        await db
          .updateTable("players")
          .set({ admin: Number(admin) })
          .where("id", "=", id)
          .execute();
        const { secret } = await makeSecret(db, { kind: "token", player_id: id }, Date.now());
        players.push(new Visitor(server, name, secret, id));
      }
      return players;
    }),
  );
}

/** A match with these visitors in its seats. Its `tokens` are the seats' own. */
export async function matchOf(visitors, request = {}) {
  const [first] = visitors;
  const seats = visitors.map(() => "human");
  const { id, hostToken } = await first.ok("POST", "/matches", {
    game: "chillon",
    seats,
    botPaceMs: 60_000,
    ...request,
  });
  const tokens = [];
  for (const [seat, visitor] of visitors.entries())
    tokens.push((await visitor.ok("POST", `/matches/${id}/seats/${seat}`, { name: visitor.name })).token);
  return new TestMatch(first.server, id, tokens, hostToken);
}

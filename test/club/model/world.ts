import { setTimeout } from "node:timers/promises";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { addPlayers, signUp } from "../../kit/club.ts";
import { Site } from "../../kit/site.ts";

export const GAMES = ["chillon", "manor"];
const MEMBERS = 7;
/** Reviews take real time, and each second brings new turns. Neither changes anything that is checked. */
const UNAWAITED = ["review-due", "luck-due", "seat-fell-due"];

/** A club on a clock that stands still, and what the test knows of it apart from the server. */
export class World {
  // The limits count real time, of which a year of the club's life takes a few minutes.
  readonly site = new Site({ GAMES: GAMES.join(), RATE_LIMIT: "off", BOT_THREADS: "0" }, { frozen: true });
  readonly random;
  store;
  admin;
  /** Each has the `me` that they last saw. */
  members = [];
  games = GAMES;
  /** The names of those who are banned or erased, by id. */
  readonly gone = new Map();
  /** "Blocker blocked" */
  readonly blocks = new Set();
  readonly endedByAdmin = new Set();
  /** "match name" for each who has made a move, or has been at the table as it began. */
  readonly came = new Set();
  /** The result of each finished match, as it was first seen. */
  readonly results = new Map();
  /** By id, the unfinished ones as they were last seen. */
  readonly tournaments = new Map();
  /** How often each kind of step and of ending has come up. */
  readonly tally = {};
  private joined = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  get now() {
    return this.site.clock.now();
  }

  async open() {
    await this.site.start();
    this.store = await openSqlite(this.site.dataDir);
    [this.admin] = await addPlayers(this.site, ["Admin"], { admin: true });
    while (this.members.length < MEMBERS) await this.addMember();
    return this;
  }

  async close() {
    await this.store.close();
    await this.site.stop();
  }

  pick(list) {
    return list.length > 0 ? list[this.random.int(list.length)] : undefined;
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  isBlocked(one, other) {
    return this.blocks.has(`${one} ${other}`) || this.blocks.has(`${other} ${one}`);
  }

  async addMember() {
    const member = await signUp(this.site, `Member${++this.joined}`);
    const { id } = await this.store.db
      .selectFrom("players")
      .select("id")
      .where("name", "=", member.name)
      .executeTakeFirst();
    this.members.push(Object.assign(member, { playerId: id, me: await member.ok("GET", "/me") }));
  }

  async replace(member) {
    this.gone.set(member.playerId, member.name);
    this.members = this.members.filter((each) => each !== member);
    await this.addMember();
  }

  /** Lets a second pass, and more while a job or a deadline is overdue. */
  async settle() {
    this.site.clock.advance(1000);
    for (let tries = 1; ; tries++) {
      await setTimeout(4);
      const { db } = this.store;
      const due = await db
        .selectFrom("matches")
        .select(["id", "status", "wake_at"])
        .where("wake_at", ">", 0)
        .where("wake_at", "<=", this.now)
        .execute();
      const jobs = await db.selectFrom("outbox").selectAll().where("kind", "not in", UNAWAITED).execute();
      const pending = [...due, ...jobs.filter(({ due_at, tries }) => due_at <= this.now || tries > 0)];
      if (pending.length === 0) return;
      if (tries === 3000) throw new Error(`At ${this.now}, still waiting for ${JSON.stringify(pending)}`);
      // A match that has just been loaded sets a timer for now, which also waits for the clock.
      this.site.clock.advance(tries % (tries < 100 ? 10 : 100) === 0 ? 1000 : 0);
    }
  }
}

import { name as nameField } from "../../shared/protocol/fields.ts";
import { people } from "../club/club.ts";
import { setFlags } from "../club/moderation/acts.ts";
import { addGuest, listPlayers as allPlayers, playerNamed, setName } from "../club/players/queries/players.ts";
import { HOST_LINK_MS, makeSecret, signInAddress } from "../club/players/queries/secrets.ts";
import { rebuildRatings } from "../club/ratings/rebuild.ts";
import { parse } from "../platform/input.ts";
import type { Db } from "../store/store.ts";
import { readSettings } from "./settings.ts";
import { withStore } from "./storage.ts";

// The host's commands for players. They can run beside the server.

function change<T>(job: (db: Db) => Promise<T>, create: boolean = false): Promise<T> {
  return withStore(readSettings(process.env), (store) => store.write(job), create);
}

async function linkFor(db: Db, player_id: string): Promise<string> {
  const { PUBLIC_URL, PORT } = readSettings(process.env);
  const { secret } = await makeSecret(
    db,
    { kind: "link", player_id, expires_at: Date.now() + HOST_LINK_MS },
    Date.now(),
  );
  return signInAddress(PUBLIC_URL ?? new URL(`http://localhost:${PORT}/`), "code", secret);
}

export async function addPlayer(given: string, { admin, json }: { admin?: boolean; json?: boolean }): Promise<void> {
  const made = await change(async (db) => {
    const [name, now] = [parse(nameField, given, ["name"]), Date.now()];
    const id = await addGuest(db, now);
    await setName(db, id, name, now);
    await setFlags(people, db, { admin: null, at: now }, id, { admin });
    const { secret: token } = await makeSecret(db, { kind: "token", player_id: id, label: "postern player add" }, now);
    return { name, token, link: await linkFor(db, id) };
  }, true);
  const words = `Added ${made.name}. This link signs a browser in, once, within a week:\n${made.link}\nA token for programs: ${made.token}`;
  console.log(json ? JSON.stringify(made) : words);
}

export async function printLink(name: string): Promise<void> {
  console.log(await change(async (db) => linkFor(db, (await playerNamed(db, name)).id)));
}

export async function listPlayers({ json }: { json?: boolean }): Promise<void> {
  const rows = await withStore(readSettings(process.env), ({ db }) => allPlayers(db, {}));
  for (const { name, admin, muted, banned } of rows) {
    const flags = { admin: admin > 0, muted: muted > 0, banned: banned > 0 };
    const set = Object.entries(flags).flatMap(([flag, on]) => (on ? flag : []));
    console.log(json ? JSON.stringify({ name, ...flags }) : [JSON.stringify(name), ...set].join("\t"));
  }
}

export async function setBanned(name: string, banned: boolean): Promise<void> {
  await change(async (db) =>
    setFlags(people, db, { admin: null, at: Date.now() }, (await playerNamed(db, name)).id, { banned }),
  );
  console.log(`${banned ? "Banned" : "Unbanned"} ${name}.`);
}

export async function forgetPlayer(name: string): Promise<void> {
  await withStore(readSettings(process.env), async (store) => {
    await store.write(async (db) =>
      people.tell(db, { type: "erased", player: (await playerNamed(db, name)).id, at: Date.now() }),
    );
    await store.scrub({ rebuild: true });
  });
  console.log("Erased. Backups made before now still hold the player.");
}

export async function rebuild(): Promise<void> {
  console.log(`Rebuilt the ratings from ${await withStore(readSettings(process.env), rebuildRatings)} matches.`);
}

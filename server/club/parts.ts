import type { Logger } from "pino";
import type { Thinker } from "../bots/thinker.ts";
import type { Owners } from "../cluster/owners.ts";
import type { GameRegistry } from "../engine/registry.ts";
import type { PlayerPolicy } from "../match/commands/context.ts";
import type { Lobby } from "../match/lobby.ts";
import type { MatchReader } from "../match/stored/reader.ts";
import type { Clock } from "../platform/clock.ts";
import type { CredentialWatch } from "../platform/credentials.ts";
import type { Feed } from "../platform/feed.ts";
import type { MissingSettings } from "../platform/missing-settings.ts";
import type { Rates } from "../platform/rates.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import type { Outbox } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";
import type { Outages } from "../store/uptime.ts";
import type { Sessions } from "./players/sessions.ts";

export interface ClubSettings {
  siteName: string;
  publicUrl: URL | null;
  access: "open" | "members";
  mail: { url: string; from: string } | null;
  noticeHosts: string[];
  noticeDelayMs: number;
}

/** What the rest of the server gives the club. */
export interface ServerParts {
  feed: Feed;
  outages: Outages;
  sessions: Sessions;
  policy: PlayerPolicy;
  store: Store;
  outbox: Outbox;
  owners: Owners;
  lobby: Lobby;
  reader: MatchReader;
  library: GameRegistry;
  thinker: Thinker;
  rates: Rates;
  credentials: CredentialWatch;
  missingSettings: MissingSettings;
  background: BackgroundWork;
  clock: Clock;
  log: Logger;
  settings: ClubSettings;
}

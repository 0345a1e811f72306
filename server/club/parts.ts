import type { Logger } from "pino";
import type { Thinker } from "../bots/thinker.ts";
import type { Owners } from "../cluster/owners.ts";
import type { GameRegistry } from "../engine/registry.ts";
import type { Lobby } from "../match/lobby.ts";
import type { MatchReader } from "../match/stored/reader.ts";
import type { Clock } from "../platform/clock.ts";
import type { CredentialWatch } from "../platform/credentials.ts";
import type { MissingSettings } from "../platform/missing-settings.ts";
import type { Rates } from "../platform/rates.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import type { Outbox } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";

export interface ClubSettings {
  siteName: string;
  publicUrl: URL | null;
  access: "open" | "members";
  mail: { url: string; from: string } | null;
  noticeHosts: string[];
  noticeDelayMs: number;
}

/** What the club's folders are built on. */
export interface ClubParts {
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

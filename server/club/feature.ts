import type { Route } from "../platform/routes.ts";
import type { Job } from "../store/jobs.ts";
import type { TableActs } from "./matches/table-acts.ts";
import type { ServerParts } from "./parts.ts";
import type { People, PersonalData } from "./people.ts";
import type { SignOuts } from "./players/sign-outs.ts";

/** What the features are built on. */
export interface ClubParts extends ServerParts {
  people: People;
  tables: TableActs;
  signOuts: SignOuts;
}

/** One folder of the club. */
export interface Feature {
  /** Its tables, and what becomes of a person in them. The host's commands use this with no server. */
  personalData: PersonalData;
  /** Makes its routes and jobs, and starts nothing. */
  open(parts: ClubParts): {
    routes?: Route[];
    jobs?: Job[];
    /** Runs once at start-up, after every feature has opened. */
    start?(): Promise<void>;
  };
}

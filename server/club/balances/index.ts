import { BALANCES, type BalanceCheck, type BalanceSummary } from "../../../shared/protocol/club/balances.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { TrialTerms } from "../../bots/trial-matches.ts";
import type { Caller } from "../../platform/caller.ts";
import { refuse, refuseField, refuseForNow } from "../../platform/refusals.ts";
import { routesOf } from "../../platform/routes.ts";
import { hash } from "../../platform/tokens.ts";
import { on } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { JobRow } from "../../store/tables.ts";
import { addJobs, jobsInGroup } from "../../store/writing.ts";
import type { Feature } from "../feature.ts";
import { sourceOf } from "../sources.ts";
import { BALANCE_DUE, playBalance } from "./playing.ts";
import { addBalance, balanceState, balanceTopic, unfinishedBalances } from "./queries.ts";

const ID_LENGTH = 32;
/** When to ask again while the queue is full, in seconds. */
const RETRY_AFTER = 120;

/** One asker has only a share of the queue, so that they cannot fill it. */
async function checkRoom(db: Db, job: JobRow): Promise<void> {
  const { waiting, waitingPerSource } = LIMITS.balance;
  if ((await jobsInGroup(db, job)) >= waitingPerSource) throw refuseForNow("ownBalancesFirst", RETRY_AFTER);
  if ((await unfinishedBalances(db)) >= waiting) throw refuseForNow("balancesBusy", RETRY_AFTER);
}

/** "Is it fair?": bots play a set of options, once for everyone who asks. A check names no people. */
export const balances: Feature = {
  personalData: { tables: ["balances"], export: () => Promise.resolve({}) },
  open(parts) {
    const { store, feed, lobby, policy, rates, clock } = parts;

    async function begin(id: string, terms: string, caller: Caller): Promise<void> {
      const job = BALANCE_DUE.row(id, { id }, clock.now(), await sourceOf(policy, caller));
      await checkRoom(store.db, job);
      await rates.spendFor("balances", caller);
      await store.write(async (db) => {
        // Others may have been added meanwhile.
        await checkRoom(db, job);
        if (await addBalance(db, id, terms, clock.now())) await addJobs(db, job);
      });
    }

    async function stateOf(id: string): Promise<BalanceCheck> {
      const row = await balanceState(store.db, id);
      if (!row) throw refuse("not_found", "noBalance");
      const summary = row.summary === null ? null : (JSON.parse(row.summary) as BalanceSummary);
      return { id, played: row.played, matches: summary?.matches ?? LIMITS.balance.matches, summary };
    }

    async function follow(id: string, after: string | undefined, signal: AbortSignal): Promise<BalanceCheck> {
      const known = await stateOf(id);
      if (known.summary) return known;
      const topic = balanceTopic(id);
      const build = (): Promise<BalanceCheck> => stateOf(id);
      const { value, version } = await feed.read({ key: topic, topics: [topic], personal: true, build }, after, signal);
      return value.summary ? value : { ...value, version };
    }

    return {
      jobs: [on(BALANCE_DUE, ({ id }, { signal }) => playBalance(parts, id, signal))],
      routes: routesOf(BALANCES, {
        async checkBalance(table, { caller, signal }) {
          const { game, options } = lobby.checkTable(table);
          if (game.timeLimitMs?.(options)) throw refuseField("options", "balanceByClock");
          const { rulesVersion } = game;
          const terms = JSON.stringify({
            game: game.id,
            rulesVersion,
            seats: table.seats,
            options,
          } satisfies TrialTerms);
          const id = hash(terms).slice(0, ID_LENGTH);
          if (!(await balanceState(store.db, id))) await begin(id, terms, caller);
          return follow(id, undefined, signal);
        },
        balance: ({ balance, after }, { signal }) => follow(balance, after, signal),
      }),
    };
  },
};

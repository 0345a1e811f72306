import type { JSX } from "preact";
import type { Challenge } from "../../../shared/protocol/club/pairing.ts";
import { isolate, t } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { explain, server } from "../../net/api.ts";
import { Act } from "../../ui/forms.tsx";
import { Problem, useLoad } from "../../ui/loading.tsx";
import { when } from "../../ui/times.ts";

/** The visitor's open challenge whose match this is. */
export function openChallenge(id: string): Challenge | undefined {
  const { challenges = [], challengesSent = [] } = site.value.you ?? {};
  return [...challenges, ...challengesSent].find(({ match }) => match === id);
}

export function ChallengeNote({ challenge: { match, from, to, expiresAt } }: { challenge: Challenge }): JSX.Element {
  const isSender = from === playerName();
  return (
    <>
      <p role="status">
        {t(isSender ? "challenge.waiting" : "challenge.toYou", {
          who: isolate(isSender ? to : from),
          until: when(expiresAt),
        })}
      </p>
      <Act label={t(isSender ? "challenge.cancel" : "hall.decline")} job={() => server().call("decline", { match })} />
    </>
  );
}

/** For a match that is not there: what became of its challenge, or else `error`. */
export function ChallengeFate({ id, error }: { id: string; error: unknown }): JSX.Element | null {
  const fate = useLoad((api) => api.call("challenged", { match: id }), []);
  if (!fate.value) return fate.error ? <Problem text={explain(error)} /> : null;
  const { status, from, to } = fate.value;
  if (status === "accepted") return <Problem text={explain(error)} />;
  return (
    <p role="status">
      {t(`challenge.${status === "open" ? "cancelled" : status}`, { from: isolate(from), to: isolate(to) })}
    </p>
  );
}

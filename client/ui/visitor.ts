import { useEffect } from "preact/hooks";
import { site } from "../app/site.ts";
import { setSite } from "../net/account.ts";
import { useLoad } from "./loading.tsx";

/** While `wanted`, keeps the visitor's matches, challenges and session as the server has them. */
export function useFollowedVisitor(wanted: boolean): void {
  const { you } = site.value;
  const follows = wanted && you !== null;
  const { value } = useLoad(
    async (server, after = site.peek().version) => (follows ? server.call("site", { after }) : undefined),
    [follows, you?.name],
    true,
  );
  useEffect(() => value && setSite(value), [value]);
}

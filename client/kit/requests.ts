import { server } from "../net/api.ts";

export { outsideLink } from "../app/address.ts";
export { explain } from "../net/api.ts";

/** Posts to a route of a game's own, below `/api/games`. */
export function askGame<T>(path: string, body: object): Promise<T> {
  return server().request<T>("POST", `/games/${path}`, body);
}

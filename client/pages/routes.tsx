import type { JSX } from "preact";
import { Home } from "./home.tsx";
import { Await, useLoad } from "../ui/loading.tsx";
import { Credits, GamePage } from "./reading.tsx";
import { route } from "../app/router.tsx";
import { Setup } from "./setup.tsx";

/** The table's code, with its sockets, is loaded only for a match. */
function LazyMatch({ id }: { id: string }): JSX.Element {
  const module = useLoad(() => import("./match.tsx"), []);
  return <Await load={module}>{({ MatchPage }) => <MatchPage key={id} id={id} />}</Await>;
}

export function App(): JSX.Element {
  const [section, id, page] = route.value;
  if (section === "m" && id) return <LazyMatch id={id} />;
  if (section === "g" && id) return page ? <GamePage id={id} name={page} /> : <Setup key={id} id={id} />;
  return section === "credits" ? <Credits /> : <Home />;
}

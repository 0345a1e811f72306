import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { root } from "../app/address.ts";
import { Await, useLoad } from "../ui/loading.tsx";
import { Home } from "./home.tsx";
import { Credits, GamePage } from "./reading.tsx";
import { Setup } from "./setup.tsx";

/** The table's code, with its sockets, is loaded only for a match. */
function LazyMatch({ id }: { id: string }): JSX.Element {
  const module = useLoad(() => import("./match.tsx"), []);
  return <Await load={module}>{({ MatchPage }) => <MatchPage key={id} id={id} />}</Await>;
}

/** A link needs only an `href` below the root, such as "g/ID". The server must know each path too. */
export function App(): JSX.Element {
  const { pathname: base } = root();
  return (
    <LocationProvider>
      <Router>
        <Route path={`${base}m/:id`} component={LazyMatch} />
        <Route path={`${base}g/:id`} component={Setup} />
        <Route path={`${base}g/:id/:name`} component={GamePage} />
        <Route path={`${base}credits`} component={Credits} />
        <Route default component={Home} />
      </Router>
    </LocationProvider>
  );
}

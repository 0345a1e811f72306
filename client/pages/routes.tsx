import type { ComponentType, JSX } from "preact";
import { LocationProvider, Route, Router, useLocation } from "preact-iso/router";
import { root } from "../app/address.ts";
import { playerName, site } from "../app/site.ts";
import { Await, useLoad } from "../ui/loading.tsx";
import { loadClubWords } from "./club/words.ts";
import { Home } from "./home.tsx";
import { Credits, GamePage } from "./reading.tsx";
import { Setup } from "./setup.tsx";

/** A page whose code is loaded only when it is shown. It starts afresh at each address. */
function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function Lazy(props: Props) {
    const { path } = useLocation();
    return (
      <Await load={useLoad(() => load().then((Loaded) => ({ Loaded })), [])}>
        {({ Loaded }) => <Loaded key={path} {...props} />}
      </Await>
    );
  };
}

/** The club's pages have a catalogue of their own. */
function clubPage<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => (await Promise.all([load(), loadClubWords()]))[0]);
}

const Match = lazy(async () => (await import("./match.tsx")).MatchPage);
const Watch = lazy(async () => (await import("./watch/watch.tsx")).Watch);
const Embed = lazy(async () => (await import("./watch/embed.tsx")).Embed);
const SignIn = clubPage(async () => (await import("./players/sign-in.tsx")).SignIn);
const Account = clubPage(async () => (await import("./players/account.tsx")).Account);
const Profile = clubPage(async () => (await import("./players/profile.tsx")).Profile);
const Mail = clubPage(async () => (await import("./players/notices.tsx")).MailPage);
const Admin = clubPage(async () => (await import("./admin/admin.tsx")).Admin);
const Seek = clubPage(async () => (await import("./pairing/seek.tsx")).Seek);
const Leaderboard = clubPage(async () => (await import("./ratings/leaderboard.tsx")).Leaderboard);
const Tournaments = clubPage(async () => (await import("./tournaments/list.tsx")).Tournaments);
const OneTournament = clubPage(async () => (await import("./tournaments/tournament.tsx")).TournamentPage);

/** A link needs only an `href` below the root, such as "g/ID". The server must know each path too. */
export function App(): JSX.Element {
  const { pathname: base } = root();
  // It may be in another site's frame, so it has no router that could lead to any other page.
  if (location.pathname.toLowerCase().startsWith(`${base}embed/`.toLowerCase()))
    return <Embed id={location.pathname.slice(`${base}embed/`.length)} />;
  const mail = <Route path={`${base}mail/:code/:act`} component={Mail} />;
  const stranger = site.value.access === "members" && playerName() === null;
  return (
    <LocationProvider>
      {stranger ? (
        <Router key="stranger">
          {mail}
          <Route default component={SignIn} />
        </Router>
      ) : (
        <Router key="visitor">
          <Route path={`${base}m/:id`} component={Match} />
          <Route path={`${base}watch`} component={Watch} />
          <Route path={`${base}g/:id`} component={Setup} />
          <Route path={`${base}g/:id/opponents`} component={Seek} />
          <Route path={`${base}g/:id/:name`} component={GamePage} />
          <Route path={`${base}sign-in`} component={SignIn} />
          <Route path={`${base}account`} component={Account} />
          <Route path={`${base}admin`} component={Admin} />
          <Route path={`${base}p/:name`} component={Profile} />
          <Route path={`${base}ratings/:game`} component={Leaderboard} />
          <Route path={`${base}tournaments`} component={Tournaments} />
          <Route path={`${base}t/:id`} component={OneTournament} />
          {mail}
          <Route path={`${base}credits`} component={Credits} />
          <Route default component={Home} />
        </Router>
      )}
    </LocationProvider>
  );
}

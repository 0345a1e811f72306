import type { ComponentType, JSX } from "preact";
import { LocationProvider, Route, Router, useLocation } from "preact-iso/router";
import { EMBED, PAGES } from "../../shared/pages.ts";
import { root } from "../app/address.ts";
import { t } from "../app/language.ts";
import { playerName, site } from "../app/site.ts";
import { loadAloneWords } from "../table/alone/words.ts";
import { HomeButton, Page } from "../ui/frame.tsx";
import { Await, Problem, useLoad } from "../ui/loading.tsx";
import { loadClubWords } from "./club/words.ts";
import { Home } from "./home.tsx";
import { Credits, GamePage } from "./reading.tsx";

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

/** So have the daily deal's and the puzzles'. */
function alonePage<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => (await Promise.all([load(), loadAloneWords()]))[0]);
}

const Embed = lazy(async () => (await import("./watch/embed.tsx")).Embed);

const COMPONENTS = {
  home: Home,
  match: lazy(async () => (await import("./match.tsx")).MatchPage),
  watch: lazy(async () => (await import("./watch/watch.tsx")).Watch),
  setup: clubPage(async () => (await import("./setup.tsx")).Setup),
  seek: clubPage(async () => (await import("./pairing/seek.tsx")).Seek),
  gamePage: GamePage,
  deals: alonePage(async () => (await import("./alone/deals.tsx")).Deals),
  deal: alonePage(async () => (await import("./alone/deal.tsx")).Deal),
  puzzles: alonePage(async () => (await import("./alone/puzzles.tsx")).Puzzles),
  puzzle: alonePage(async () => (await import("./alone/puzzles.tsx")).OnePuzzle),
  signIn: clubPage(async () => (await import("./players/sign-in.tsx")).SignIn),
  account: clubPage(async () => (await import("./players/account.tsx")).Account),
  admin: clubPage(async () => (await import("./admin/admin.tsx")).Admin),
  profile: clubPage(async () => (await import("./players/profile.tsx")).Profile),
  leaderboard: clubPage(async () => (await import("./ratings/leaderboard.tsx")).Leaderboard),
  tournaments: clubPage(async () => (await import("./tournaments/list.tsx")).Tournaments),
  tournament: clubPage(async () => (await import("./tournaments/tournament.tsx")).TournamentPage),
  mail: clubPage(async () => (await import("./players/notices.tsx")).MailPage),
  credits: Credits,
} satisfies Record<keyof typeof PAGES, unknown>;

function NoSuchPage(): JSX.Element {
  return (
    <Page>
      <Problem text={t("error.noPage")} />
      <HomeButton />
    </Page>
  );
}

/** A link needs only an `href` below the root, such as "g/ID". */
export function App(): JSX.Element {
  const { pathname: base } = root();
  if (location.pathname.toLowerCase().startsWith((base + EMBED).toLowerCase()))
    return <Embed id={location.pathname.slice((base + EMBED).length)} />;
  // On a site for members, the sign-in page stands in for every page but an email's.
  const stranger = site.value.access === "members" && playerName() === null;
  const names = stranger ? (["mail"] as const) : (Object.keys(PAGES) as (keyof typeof PAGES)[]);
  const routes = names.map((name) => <Route path={base + PAGES[name]} component={COMPONENTS[name] as ComponentType} />);
  return (
    <LocationProvider>
      <Router key={stranger}>
        {[...routes, <Route default component={stranger ? COMPONENTS.signIn : NoSuchPage} />]}
      </Router>
    </LocationProvider>
  );
}

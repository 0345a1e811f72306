import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { Router, type Request, type Response } from "express";
import { EMBED, PAGES } from "../../shared/pages.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import type { ClubSettings } from "../club/parts.ts";
import type { GameRegistry } from "../engine/registry.ts";
import type { Lobby } from "../match/lobby.ts";
import { networkOf } from "../platform/caller.ts";
import type { Rates } from "../platform/rates.ts";
import { hash } from "../platform/tokens.ts";

/** The built client: its folder, its page, and a name that changes when its code does. */
export interface BuiltClient {
  folder: string;
  template: string;
  build: string;
  /** By language and by game, the files that a board waits for. */
  preloads: Record<string, Record<string, string[]>>;
}

export function readClient(folder: string): BuiltClient {
  const template = readFileSync(join(folder, "index.html"), "utf8");
  const preloads = JSON.parse(readFileSync(join(folder, "preloads.json"), "utf8")) as BuiltClient["preloads"];
  return { folder, template, build: hash(template).slice(0, 12), preloads };
}

function preloadTag(file: string): string {
  if (file.endsWith(".js")) return `<link rel="modulepreload" href="${file}">`;
  return `<link rel="preload" as="${file.endsWith(".css") ? "style" : "font"}" href="${file}" crossorigin>`;
}

interface Preview {
  title: string;
  description: string;
  game?: string;
}

const DESCRIPTION = "Castle-and-escape board games, played online with friends or bots.";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function newsOf({ status, outcome, result, seats }: Listing): string {
  if (!outcome) return status === "open" ? "Take a seat: no sign-up is needed." : "Watch the match.";
  const winners = new Intl.ListFormat("en").format(
    seats.flatMap(({ name }, seat) => (result?.seats[seat]?.rank === 1 ? (name ?? `Seat ${seat + 1}`) : [])),
  );
  const news = !winners && outcome.reason === "abandoned" ? "It was abandoned" : `${winners || "Nobody"} won`;
  return `${news}. See the replay and the review.`;
}

/** What a chat program shows for a match's link. Null when there is no such match. */
async function previewOf(lobby: Lobby, library: GameRegistry, link: string, siteName: string): Promise<Preview | null> {
  // A link in a sentence takes the punctuation after it along.
  const [match] = (await lobby.list({ ids: /^[\w-]*/.exec(link)?.[0] })).matches;
  if (!match) return null;
  const names = match.seats.flatMap(({ name }) => name ?? []);
  const invitation = newsOf(match);
  return {
    game: match.game,
    title: `${library.find(match.game)?.name ?? match.game} · ${siteName}`,
    description: names.length > 0 ? `With ${names.join(", ")}. ${invitation}` : invitation,
  };
}

/** Every address in the client is relative, so it works under any path prefix. */
export function pages(
  { folder, template, build, preloads }: BuiltClient,
  { lobby, library, rates }: { lobby: Lobby; library: GameRegistry; rates: Rates },
  { publicUrl, siteName, access }: Pick<ClubSettings, "publicUrl" | "siteName" | "access">,
): Router {
  const home: Preview = { title: siteName, description: DESCRIPTION };

  function send(request: Request, response: Response, { title, description, game = "" }: Preview): void {
    const root = "../".repeat(request.path.split("/").length - 2) || "./";
    const origin = publicUrl?.href ?? `${request.protocol}://${request.host}/`;
    const tags = { "og:title": title, "og:description": description, "og:image": `${origin}preview.png` };
    const head = [
      `<base href="${root}">`,
      `<meta name="build" content="${build}">`,
      `<title>${escapeHtml(title)}</title>`,
      `<meta name="description" content="${escapeHtml(description)}">`,
      ...Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`),
      ...(publicUrl ? [`<meta name="public-url" content="${escapeHtml(origin)}">`] : []),
    ];
    response.set("Cache-Control", "no-cache");
    // The page would find these only one after another. They come last, so that its own script is fetched first.
    const language = request.acceptsLanguages("en", ...Object.keys(preloads)) || "en";
    const links = (preloads[language]?.[game] ?? []).map(preloadTag).join("");
    const page = template.replace("</head>", () => `${links}</head>`);
    response.type("html").send(page.replace("<title>Postern</title>", () => head.join("\n    ")));
  }

  const router = Router();
  router.use("/assets", express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" }));
  router.get(`/${EMBED}:id`, (request, response) => {
    const policy = String(response.get("Content-Security-Policy"));
    response.set("Content-Security-Policy", policy.replace("frame-ancestors 'none'", "frame-ancestors *"));
    response.removeHeader("X-Frame-Options");
    send(request, response, home);
  });
  router.get(`/${PAGES.match}`, async (request, response) => {
    await rates.admit(networkOf(request.ip));
    // A page is opened from anywhere, without its cookie counting, so on a members' site it says nothing of the match.
    if (access === "members") return send(request, response, home);
    // The page can load, and say what is wrong, while the store is down.
    const preview = await previewOf(lobby, library, request.params.id, siteName).catch(() => home);
    send(request, response.status(preview ? 200 : 404), preview ?? home);
  });
  router.get(
    Object.values(PAGES).map((path) => `/${path}`),
    (request, response) => send(request, response, home),
  );
  // A mail program posts to a mail's unsubscribe address. A person who opens it gets the page with the button.
  router.get("/api/mail/:code/stop", (request, response) =>
    response.redirect(`../../../mail/${encodeURIComponent(request.params.code)}/stop`),
  );
  router.get("/manifest.webmanifest", (_request, response) => {
    const icons = [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" }));
    const look = { display: "standalone", background_color: "#17130f", theme_color: "#17130f", icons };
    response
      .type("application/manifest+json")
      .json({ name: siteName, description: DESCRIPTION, start_url: ".", scope: ".", ...look });
  });
  router.get("/sw.js", (_request, response, next) => {
    response.set("Cache-Control", "no-cache");
    next();
  });
  router.use(express.static(folder, { index: false, maxAge: "1h" }));
  // Someone who has mistyped an address gets a page that says so. A program gets JSON.
  router.use((request, response, next) => {
    const isVisit = request.method === "GET" && /\btext\/html\b/.test(request.get("accept") ?? "");
    if (!isVisit || request.path.startsWith("/api/")) return next();
    send(request, response.status(404), home);
  });
  return router;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { Router, type Request, type Response } from "express";
import { listMatches } from "../matches/lobby.ts";
import type { Services } from "../matches/services.ts";

interface Preview {
  title: string;
  description: string;
}

const HOME: Preview = {
  title: "Postern",
  description: "Castle-and-escape board games, played online with friends or bots.",
};

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What a chat program shows for a match's link. Null when there is no such match. */
async function previewOf(services: Services, id: string): Promise<Preview | null> {
  const match = (await listMatches(services, { ids: id })).matches.find((listed) => listed.id === id);
  if (!match) return null;
  const names = match.seats.flatMap(({ name }) => name ?? []);
  const invitation = match.status === "open" ? "Take a seat: no sign-up is needed." : "Watch the match.";
  return {
    title: `${services.library.find(match.game)?.name ?? match.game} · Postern`,
    description: names.length > 0 ? `With ${names.join(", ")}. ${invitation}` : invitation,
  };
}

/** The built client. Every address in it is relative, so it works under any path prefix. */
export function pages(services: Services, clientDir: string, publicUrl: URL | null): Router {
  const template = readFileSync(join(clientDir, "index.html"), "utf8");

  function send(request: Request, response: Response, { title, description }: Preview): void {
    const root = "../".repeat(request.path.split("/").length - 2) || "./";
    const origin = publicUrl?.href ?? `${request.protocol}://${request.host}/`;
    const tags = { "og:title": title, "og:description": description, "og:image": `${origin}preview.png` };
    const head = [
      `<base href="${root}">`,
      `<title>${escapeHtml(title)}</title>`,
      `<meta name="description" content="${escapeHtml(description)}">`,
      ...Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`),
      ...(publicUrl ? [`<meta name="public-url" content="${escapeHtml(origin)}">`] : []),
    ];
    response.set("Cache-Control", "no-cache");
    response.type("html").send(template.replace("<title>Postern</title>", () => head.join("\n    ")));
  }

  const router = Router();
  router.use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y" }));
  router.get(["/", "/credits", "/g/:game", "/g/:game/:page"], (request, response) => send(request, response, HOME));
  router.get("/m/:id", async (request, response) => {
    // The page can load, and say what is wrong, while the store is down.
    const preview = await previewOf(services, request.params.id).catch(() => HOME);
    send(request, response.status(preview ? 200 : 404), preview ?? HOME);
  });
  router.use(express.static(clientDir, { index: false, maxAge: "1h" }));
  return router;
}

import express from "express";
import { z } from "zod";
import { Complaint } from "./complaint.ts";
import { library } from "./library.ts";

function wholeNumber(max: number): z.ZodType<number, string> {
  const message = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().max(max, message));
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address such as ${example}` });
}

function trustedProxy(text: string, context: z.RefinementCtx): boolean | number | string {
  if (/^(off|false|on|true)$/i.test(text)) return /^(on|true)$/i.test(text);
  if (/^\d+$/.test(text)) return Number(text);
  try {
    express().set("trust proxy", text);
  } catch {
    context.addIssue(`must be off, true, a number of proxies, or addresses such as "loopback, 10.0.0.0/8"`);
  }
  return text;
}

function asFolder(text: string): URL {
  const { origin, pathname } = new URL(text);
  return new URL(origin + pathname.replace(/\/*$/, "/"));
}

const games = library.current.map(({ id }) => id);

const schema = z.object({
  PORT: wholeNumber(65_535).default(2567),
  HOST: z.string().optional(),
  PEER_HOST: z.string().optional(),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be an address such as postgres://user:password@host/postern")
    .optional(),
  REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
  PUBLIC_URL: url(/^https?$/, "https://example.org/games/")
    .transform(asFolder)
    .optional(),
  TRUST_PROXY: z.string().transform(trustedProxy).default(false),
  GAMES: z
    .string()
    .transform((text) =>
      [
        ...new Set(
          text
            .toLowerCase()
            .split(",")
            .map((id) => id.trim()),
        ),
      ].filter(Boolean),
    )
    .refine((ids) => ids.length > 0 && ids.every((id) => games.includes(id)), `must list some of ${games.join(",")}`)
    .default(games),
  RATE_LIMIT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["on", "off"], "must be on or off"))
    .default("on"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ["trace", "debug", "info", "warn", "error", "fatal", "silent"],
        "must be trace, debug, info, warn, error, fatal or silent",
      ),
    )
    .default("info"),
  KEEP_FINISHED_DAYS: wholeNumber(36_500).optional(),
  BOT_THREADS: wholeNumber(64).optional(),
});

export type Settings = z.output<typeof schema>;

/** An empty variable counts as unset, as compose files and shells often leave them. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()] as const] : []));
  const result = schema.safeParse(Object.fromEntries(given));
  // A value is not repeated, since an address can hold a password.
  if (!result.success)
    throw new Complaint(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join("\n"));
  if (result.data.REDIS_URL && !result.data.DATABASE_URL) {
    throw new Complaint("REDIS_URL needs DATABASE_URL too: several processes must share PostgreSQL.");
  }
  return result.data;
}

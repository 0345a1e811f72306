import express from "express";
import { z } from "zod";
import { unique } from "../../shared/core/lists.ts";
import { line } from "../../shared/protocol/fields.ts";
import { USUAL_HOSTS } from "../club/notices/hosts.ts";
import type { ClubSettings } from "../club/parts.ts";
import { CliError } from "./cli-error.ts";
import { library } from "./library.ts";

function wholeNumber(max: number): z.ZodType<number, string> {
  const message = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().max(max, message));
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address such as ${example}` });
}

function trustedProxy(text: string, context: z.RefinementCtx): false | number | string {
  const advice = `the number of proxies in front of Postern, usually 1, or their addresses, such as "loopback, 10.0.0.0/8"`;
  if (/^(off|false)$/i.test(text)) return false;
  if (/^(on|true)$/i.test(text)) {
    context.addIssue(
      `cannot be ${text}, since any visitor could then name their own address and pass every limit. Write ${advice}`,
    );
    return false;
  }
  if (/^\d+$/.test(text)) return Number(text);
  try {
    express().set("trust proxy", text);
  } catch {
    context.addIssue(`must be off, ${advice}`);
  }
  return text;
}

function asFolder(text: string): URL {
  const { origin, pathname } = new URL(text);
  return new URL(origin + pathname.replace(/\/*$/, "/"));
}

function listIn(text: string): string[] {
  return unique(
    text
      .toLowerCase()
      .split(",")
      .map((item) => item.trim()),
  ).filter(Boolean);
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
    .transform(listIn)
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
  SITE_NAME: line(60).default("Postern"),
  ACCESS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["open", "members"], "must be open or members"))
    .default("open"),
  SMTP_URL: url(/^smtps?$/, "smtps://user:password@mail.example.org").optional(),
  MAIL_FROM: z.string().regex(/\S@\S/, "must be an address such as games@example.org").optional(),
  NOTICE_HOSTS: z
    .string()
    .transform(listIn)
    .refine(
      (hosts) => hosts.every((host) => /^(\*\.)?([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(host)),
      "must list hosts such as ntfy.sh,127.0.0.1:9000",
    )
    .default(USUAL_HOSTS),
  NOTICE_DELAY_S: wholeNumber(86_400).default(60),
  BACKUP_DAYS: wholeNumber(3650).optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be printable ASCII, with no spaces")
    .optional(),
});

export type Settings = z.output<typeof schema>;

/** An empty variable counts as unset, as compose files and shells often leave them. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()] as const] : []));
  const result = schema.safeParse(Object.fromEntries(given));
  // A value is not repeated, since an address can hold a password.
  if (!result.success)
    throw new CliError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join("\n"));
  if (result.data.REDIS_URL && !result.data.DATABASE_URL) {
    throw new CliError("REDIS_URL needs DATABASE_URL too: several processes must share PostgreSQL.");
  }
  if (result.data.SMTP_URL && !result.data.MAIL_FROM)
    throw new CliError("SMTP_URL needs MAIL_FROM too: the address that mail comes from.");
  if (result.data.SMTP_URL && !result.data.PUBLIC_URL)
    throw new CliError("SMTP_URL needs PUBLIC_URL too: the address to which the links in a mail lead.");
  if (result.data.BACKUP_DAYS && result.data.DATABASE_URL)
    throw new CliError("BACKUP_DAYS backs up SQLite. For PostgreSQL, use pg_dump.");
  return result.data;
}

export function clubSettingsIn({
  SITE_NAME,
  PUBLIC_URL,
  ACCESS,
  SMTP_URL,
  MAIL_FROM,
  NOTICE_HOSTS,
  NOTICE_DELAY_S,
}: Settings): ClubSettings {
  const mail = SMTP_URL && MAIL_FROM ? { url: SMTP_URL, from: MAIL_FROM } : null;
  return {
    siteName: SITE_NAME,
    publicUrl: PUBLIC_URL ?? null,
    access: ACCESS,
    mail,
    noticeHosts: NOTICE_HOSTS,
    noticeDelayMs: 1000 * NOTICE_DELAY_S,
  };
}

import { signal } from "@preact/signals";
import type { Me } from "../../shared/protocol/club/home.ts";

export interface Site {
  version?: string;
  name: string;
  access: "open" | "members";
  announcement: string;
  /** Whether notices can go by email. */
  email: boolean;
  /** Null for a visitor with no cookie. A guest's has no name. */
  you: Me | null;
}

/** The site and its visitor, as last heard from the server. */
export const site = signal<Site>({ name: "Postern", access: "open", announcement: "", email: false, you: null });

/** Set when a player's session has been ended from somewhere else, until somebody signs in here. */
export const sessionEnded = signal(false);

/** Counts the refusals that may mean that the visitor's session has ended. */
export const doubts = signal(0);

/** Null unless a player is signed in. */
export const playerName = (): string | null => site.value.you?.name ?? null;

export const profilePath = (name: string): string => `p/${encodeURIComponent(name)}`;

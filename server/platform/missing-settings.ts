import type { Logger } from "pino";

const ADVICE = {
  PUBLIC_URL: "Visitors come by HTTPS through a proxy. Set PUBLIC_URL to the address that they use.",
  TRUST_PROXY:
    "Visitors come through a proxy, so they all share its rate limits. Set TRUST_PROXY to the number of proxies, usually 1.",
};

type Setting = keyof typeof ADVICE;

/** The settings that requests have shown to be missing. Each is logged once, and stays on the admin page. */
export class MissingSettings {
  private readonly found = new Set<Setting>();

  constructor(private readonly log: Logger) {}

  get names(): Setting[] {
    return [...this.found].sort();
  }

  note(setting: Setting): void {
    if (!this.found.has(setting)) this.log.warn({ setting }, ADVICE[setting]);
    this.found.add(setting);
  }
}

import { refuseField } from "../../platform/refusals.ts";

/** The browsers' own. Push may always go to these. */
export const PUSH_SERVICES = [
  "fcm.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
  "*.push.apple.com",
  "*.notify.windows.com",
];

/** Discord, Slack and ntfy. */
export const USUAL_HOSTS = ["discord.com", "discordapp.com", "hooks.slack.com", "ntfy.sh"];

export function hostsFor(kind: "push" | "webhook", noticeHosts: string[]): string[] {
  return kind === "push" ? [...PUSH_SERVICES, ...noticeHosts] : noticeHosts;
}

/** An entry with a port allows plain HTTP to that port. Any other allows only HTTPS on its usual one. */
export function isAllowed(address: string, hosts: string[]): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, port, username, password } = new URL(address);
  if (!/^https?:$/.test(protocol) || username || password) return false;
  if (hosts.includes(`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`)) return true;
  const isNamed = (host: string): boolean =>
    host.startsWith("*.") ? hostname.endsWith(host.slice(1)) : hostname === host;
  return protocol === "https:" && port === "" && hosts.some(isNamed);
}

export function checkAllowed(field: string, address: string, hosts: string[]): void {
  if (!isAllowed(address, hosts)) throw refuseField(field, "hostNotAllowed", { hosts: hosts.join(", ") });
}

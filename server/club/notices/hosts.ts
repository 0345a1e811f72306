import { Refusal } from "../../platform/errors.ts";

/** The browsers' push services, Discord, Slack and ntfy. */
export const USUAL_HOSTS = [
  ...["fcm.googleapis.com", "updates.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"],
  ...["discord.com", "discordapp.com", "hooks.slack.com", "ntfy.sh"],
];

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
  if (!isAllowed(address, hosts))
    throw new Refusal("malformed", `${field}: must be an HTTPS address at one of ${hosts.join(", ")}`);
}

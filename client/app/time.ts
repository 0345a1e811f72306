/** The server's time less the device's, as of the last answer. */
let skewMs = 0;

/** A `Date` header is right to about a second, so a device that is this near keeps its own time. */
const NEAR_MS = 5000;

export function noteServerDate(header: string | null): void {
  const aheadMs = Date.parse(header ?? "") - Date.now();
  if (!Number.isNaN(aheadMs)) skewMs = Math.abs(aheadMs) > NEAR_MS ? aheadMs : 0;
}

/** For comparing with the server's times on a device whose clock is wrong. A table has a finer one, in its link. */
export function serverNow(): number {
  return Date.now() + skewMs;
}

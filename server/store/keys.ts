/** Whether a write was refused for a duplicate or a missing key. That is an answer, and leaves the connection sound. */
export function brokeAKey(error: unknown): boolean {
  const code = String((error as { code?: unknown } | null)?.code);
  return code.startsWith("SQLITE_CONSTRAINT") || code === "23505" || code === "23503";
}

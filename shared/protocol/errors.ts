/** Every code of a refusal or a failure, with its HTTP status. */
export const ERROR_STATUS = {
  malformed: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  seat_taken: 409,
  stale_prompt: 409,
  conflict: 409,
  too_large: 413,
  not_offered: 422,
  rate_limited: 429,
  damaged: 500,
  internal: 500,
  unavailable: 503,
} as const;

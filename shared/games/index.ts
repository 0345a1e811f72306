/** Each game's table, secret and events, for the published client. The build fills it in from the games' folders. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- See scripts/build.js.
export interface GameTypes {}

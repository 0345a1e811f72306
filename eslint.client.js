/** What each folder of the client may import. */
export const clientLayers = [];

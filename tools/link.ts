import { deflateSync } from 'node:zlib';

/** The fragment of a version 1 link, made without the app's own writer. */
export const linkWith = (parts: object, room = 'compare', data = {}, lesson?: object): string =>
  `#/${room}/1.${deflateSync(JSON.stringify({ room, parts, data, lesson })).toString('base64url')}`;

import { startHost } from '../tools/staticHost';

/** Serves the built site for the whole run, under a sub-path and with no special headers. */
export default async function setup({ metadata: { site, port } }) {
  return (await startHost(site, port)).close;
}

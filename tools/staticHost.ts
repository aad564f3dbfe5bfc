/** A plain static host on this computer, for checks that need to see or break what it sends. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { filesOf, listen } from './command/server';

export const BASE = '/class/madi/';

export interface Host {
  readonly url: string;
  /** The built site. Change it to publish another release. */
  site: string;
  /** Each file sent in full, in order. */
  readonly sent: string[];
  /** May answer, delay or drop a request in the host's place. */
  before?(path: string, response: ServerResponse): unknown;
  close(): void;
}

export async function startHost(site: string, port = 0): Promise<Host> {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [address] = (request.url ?? '').split('?');
    if (!address.startsWith(BASE)) return void response.writeHead(404).end();
    const path = address.slice(BASE.length) || 'index.html';
    await host.before?.(path, response);
    if (response.headersSent || response.destroyed) return;
    response.on('finish', () => response.statusCode === 200 && host.sent.push(path));
    request.url = `/${path}`;
    // The benchmark serves its peers from `.cache/`.
    filesOf(host.site, { dotfiles: 'allow' })(request, response);
  }
  const server = await listen(answer, port, '127.0.0.1');
  const host: Host = {
    url: `http://localhost:${(server.address() as AddressInfo).port}${BASE}`,
    site,
    sent: [],
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

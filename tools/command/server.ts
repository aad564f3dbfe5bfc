/** Serves a folder of static files, and nothing outside it. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';
import { workerPolicy } from '../../app/offline/policy';
import { isBundled } from '../../app/offline/release';

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

export function filesOf(folder: string, options?: serveStatic.ServeStaticOptions): Handler {
  const serve = serveStatic(folder, { ...options, fallthrough: false, redirect: false });
  return (request, response) =>
    serve(request, response, (error) =>
      response.headersSent ? response.destroy() : response.writeHead(error?.status ?? 404).end(),
    );
}

/** With the headers that a plain host lacks: isolation, for threads, and each worker's policy. */
export function siteIn(folder: string): Handler {
  const files = filesOf(folder);
  return (request, response) => {
    const path = request.url?.slice(1) ?? '';
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    if (isBundled(path)) response.setHeader('Content-Security-Policy', workerPolicy(path));
    files(request, response);
  };
}

export async function listen(handler: Handler, port: number, host: string): Promise<Server> {
  const server = createServer(handler);
  await once(server.listen(port, host), 'listening');
  return server;
}

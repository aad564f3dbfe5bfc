/** What the command says once it listens, or cannot. */
import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

const CLASSROOM = `Open that address yourself too, so that the links you share work for the class.
Over plain HTTP every room works, but browsers withhold offline use, threads and WebGPU.`;

export function greeting({ address, port }: AddressInfo, cards: NetworkInterfaceInfo[]): string {
  const onlyHere = (host: string): string =>
    `Madi is at ${urlOf(host, port)}\nOnly this computer can open it. To serve a classroom, add --host.`;
  // Browsers keep saved work by the name in the address, so it is always the same name.
  if (address === '127.0.0.1') return onlyHere('localhost');
  if (address === '::1' || address.startsWith('127.')) return onlyHere(address);

  const hosts = ['0.0.0.0', '::'].includes(address)
    ? cards.filter((card) => card.family === 'IPv4' && !card.internal).map((card) => card.address)
    : [address];
  if (hosts.length === 0) {
    return `Madi is at ${urlOf('localhost', port)}\nThis computer is on no network, so nobody else can open it yet.`;
  }
  return [...hosts.map((host) => `Madi is at ${urlOf(host, port)}`), CLASSROOM].join('\n');
}

export function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken, perhaps by another Madi. Stop that program, or choose another port with --port.`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose another with --port, above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Give --host alone to use all that it has.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

#!/usr/bin/env node
/** The `madi` command. The build writes it to `bin/madi.js`, beside the site in `dist/`. */
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { greeting, whyNotListening } from './messages';
import { listen, siteIn } from './server';

const SITE = join(import.meta.dirname, '../dist');

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function readHost(typed: string): string {
  // Node would take an empty one for every address, as when a script's variable is unset.
  if (typed.trim()) return typed.trim();
  throw new InvalidArgumentError('Give an address, or --host alone for all of them.');
}

const command = new Command('madi')
  .description('Serves Madi, a playground for Korean tokenization and text decoding.')
  .addOption(
    new Option('-p, --port <number>', 'the port; 0 picks a free one')
      .default(4173)
      .env('PORT')
      .argParser(readPort),
  )
  .addOption(
    new Option('--host [address]', 'the address to listen on; alone, every one, for a classroom')
      .default('127.0.0.1')
      .preset('0.0.0.0')
      .argParser(readHost),
  )
  .version(version, '-v, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .showHelpAfterError('Run madi --help for the options.')
  .parse();

const { port, host } = command.opts<{ port: number; host: string }>();

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!existsSync(join(SITE, 'index.html'))) fail(`${SITE} holds no site. Run npm run build.`);

const server = await listen(siteIn(SITE), port, host).catch((error) =>
  fail(whyNotListening(error, host, port)),
);
const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
console.log(`${greeting(server.address() as AddressInfo, cards)}\nPress Ctrl+C to stop.`);

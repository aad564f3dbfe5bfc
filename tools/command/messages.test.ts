import { expect, test } from 'vitest';
import { greeting, whyNotListening } from './messages';

const CARDS = [
  { address: '127.0.0.1', family: 'IPv4', internal: true },
  { address: '192.0.2.7', family: 'IPv4', internal: false },
  { address: 'fe80::1', family: 'IPv6', internal: false },
];

test.each([
  ['127.0.0.1', CARDS, ['http://localhost:8000/'], 'Only this computer'],
  ['::1', CARDS, ['http://[::1]:8000/'], 'Only this computer'],
  ['0.0.0.0', CARDS, ['http://192.0.2.7:8000/'], 'plain HTTP'],
  ['192.0.2.9', CARDS, ['http://192.0.2.9:8000/'], 'plain HTTP'],
  ['0.0.0.0', CARDS.slice(0, 1), ['http://localhost:8000/'], 'no network'],
])('listening on %s, it names the addresses that work', (address, cards, urls, remark) => {
  const said = greeting({ address, port: 8000 }, cards);
  expect(said.match(/http:\S+/g)).toEqual(urls);
  expect(said).toContain(remark);
});

test.each([
  ['EACCES', /port 80\b.*--port/],
  ['EADDRNOTAVAIL', /192\.0\.2\.9 is not an address of this computer/],
])('%s is explained', (code, reason) => {
  expect(whyNotListening({ code }, '192.0.2.9', 80)).toMatch(reason);
});

import { expect, test } from 'vitest';
import { bestPath } from '../../src/morphology/paths';
import { analyzer, smallCorpus } from '../../src/training/testing/train';
import { pieceLattice } from './pieceLattice';

const prose = smallCorpus.replaceAll('\n', ' ').repeat(9).slice(0, 4500);
const look = ({ start, end, features }, shift = 0) => `${start + shift}-${end + shift} ${features}`;

test.each([
  ['prose', prose],
  ['a page without spaces', prose.replaceAll(' ', '')],
  ['decomposed Hangul', prose.slice(0, 2000).replaceAll(' ', '').normalize('NFD')],
  ['a particle after the cut', `${'가 '.repeat(948)}학교 그 은 반지를 ${'샀다 '.repeat(50)}`],
  ['a word across the cut that ends the line', `${'학교 '.repeat(1190)}${'a'.repeat(234)}`],
  ['one letter over and over', `아${'하'.repeat(2001)}`],
  ['emoji', `a${'사과😀'.repeat(1000)}`],
  ['more spaces than a piece holds', `학교${' '.repeat(4500)}에 간다`],
])('the pieces of a long line read as the whole line does: %s', async (_, line) => {
  const inspector = await (await analyzer()).inspect();
  const read = [];
  for (let at = 0; at < line.length; ) {
    const { piece, lattice } = pieceLattice(line, at, inspector);
    expect(piece.start).toBe(at);
    const path = bestPath(lattice).nodes.slice(1, -1);
    read.push(...path.map((node) => look(lattice[node], piece.start)));
    at = piece.end;
    expect(pieceLattice(line, at - 1, inspector).piece).toEqual(piece);
  }
  expect(read).toEqual(inspector.parse(line).map((morpheme) => look(morpheme)));
});

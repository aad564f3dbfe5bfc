import { expect, test } from 'vitest';
import { graphemes, lineAround, neighbours, pieceAround } from './line';

test('finds the line around any offset', () => {
  const lineAt = (at) => Object.values(lineAround('\n가나\n다', at));
  expect([0, 1, 3, 4, 99].map(lineAt)).toEqual([
    [0, 0],
    [1, 3],
    [1, 3],
    [4, 5],
    [4, 5],
  ]);
});

test.each(['학교에 간다 ', '가'])('cuts a long line of %j into pieces that fit', (unit) => {
  const text = unit.repeat(3800);
  for (let at = 0; at < text.length; ) {
    const { start, end } = pieceAround(text, at);
    expect(start).toBe(at);
    expect(pieceAround(text, end - 1)).toEqual({ start, end });
    expect(end - start).toBeLessThanOrEqual(2000);

    at = end;
  }
  expect(pieceAround(text, text.length).end).toBe(text.length);
});

test('skips blank lines on the way to the next passage', () => {
  expect(neighbours('가\n\n나\n \n다', { start: 3, end: 4 })).toEqual({ before: 0, after: 7 });
  expect(neighbours('\n나\n', { start: 1, end: 2 })).toEqual({});
});

test('keeps an emoji and a run of spaces whole', () => {
  const letters = graphemes('x가  🤦‍♀️', { start: 1, end: 9 });
  expect(letters.map(({ start, end }) => [start, end])).toEqual([
    [1, 2],
    [2, 4],
    [4, 9],
  ]);
});

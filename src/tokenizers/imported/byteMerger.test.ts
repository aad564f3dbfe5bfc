import { expect, test } from 'vitest';
import { readAsset } from '../../../tools/assets';
import { exactUtf8, fromUtf8 } from '../../utf8';
import { byteMerger } from './byteMerger';

function merged(merge, text) {
  const tokens = [];
  merge(text, (...token) => tokens.push(token));
  return tokens;
}

test('the lowest rank merges first, and never across words', () => {
  const merge = byteMerger(['a', 'b', 'c', ' ', 'bc', 'ab', 'c '], / ?\S+/g);
  expect(merged(merge, 'abc ab')).toEqual([
    [0, 0, 1],
    [4, 1, 3],
    [3, 3, 4],
    [5, 4, 6],
  ]);
});

// tiktoken takes a word that is a token without merging. This shows that merging gives the same.
test.each(['o200k_base', 'cl100k_base'])('every word in %s merges into itself', async (name) => {
  const lines = fromUtf8(await readAsset(`tiktoken/${name}.pack`))
    .trimEnd()
    .split('\n');
  const ranked = lines.map((line) => atob(line.split(' ')[0]));
  const merge = byteMerger(ranked, /.+/gsu);
  const unreached = ranked.filter((token) => {
    const word = exactUtf8(Buffer.from(token, 'latin1'));
    return word !== undefined && merged(merge, word).length > 1;
  });
  expect(unreached).toEqual([]);
});

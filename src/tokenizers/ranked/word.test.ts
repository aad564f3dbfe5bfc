import { expect, test } from 'vitest';
import { wordSplitter } from './word';

// What the real Moses tokenizer prints. `tools/reference/words.test.ts` compares many more.
test.each([
  ["a'b'c", "a 'b'c"],
  ["'가','나'", "'가 ' , ' 나'"],
  ['1,,2', '1 , , 2'],
  [',가, 1,', ', 가 , 1,'],
  ["1990's 5'3", "1990 's 5 ' 3"],
  ["끝..'다'.", "끝 .. ' 다 ' ."],
  ['가-나--다', '가 - 나--다'],
  ['No. 5 No. 가 etc. and', 'No. 5 No . 가 etc. and'],
])('cuts %s as Moses does', (line, words) => {
  expect(wordSplitter.normalize(line)).toBe(words);
  expect(wordSplitter.normalize(`${line} \r\n ${line}`)).toBe(`${words} ${words}`);
});

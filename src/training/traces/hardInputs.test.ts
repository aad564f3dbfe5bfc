import { expect, test } from 'vitest';
import { analyzer } from '../testing/train';
import { prepareCorpus } from '../train';
import { traceBpe } from './bpeSteps';
import { traceLockstep } from './lockstep';
import { recutByStep } from './recut';
import { plainRecipe, smallCorpus } from './smallCorpus';

const recipe = plainRecipe({ model_type: 'bpe' });
const spelled = ({ chars }) => chars.join('');

test.each([
  ['학교에 갔다'.normalize('NFD'), ['▁학교에', '▁갔다']],
  ['학교에  간다\r\n또', ['▁학교에', '▁간다', '▁또']],
  ['망했다🤦‍♀️ㅎㅎ 서울😀대학교', ['▁망했다🤦‍♀️ㅎㅎ', '▁서울😀대학교']],
  ['가\ud83d 학\0교', ['▁가⁇', '▁학⁇교']],
  ['밑줄▁과▃네모', ['▁밑줄⁇과▃네모']],
  ['나는▅간다\n또', ['▁나는⁇간다', '▁또']],
  ['끝<|endoftext|>시작 </s> <unk>', ['▁끝<|endoftext|>시작', '▁</s>', '▁<unk>']],
  ['__proto__ constructor', ['▁__proto__', '▁constructor']],
])('every word of %j is counted, on both sides of the lockstep too', async (typed, words) => {
  const text = smallCorpus(typed);
  const trace = traceBpe(prepareCorpus(text, recipe), recipe, 500);
  expect(trace.words.map(spelled)).toEqual(words);

  const { readings } = traceLockstep(text, recipe, await analyzer(), 500);
  expect(readings.map(({ plain }) => spelled(plain))).toEqual(words);
  const rejoined = readings.map(({ aware }) =>
    aware.flatMap(({ chars }) => chars.slice(1)).join(''),
  );
  expect(rejoined).toEqual(words.map((word) => word.slice(1).replace('▃', '⁇')));
});

test('a typed ▁ in the test sentence is an unknown token, and no space', () => {
  const trace = traceBpe(prepareCorpus('가 나', recipe), recipe, 500);
  expect(recutByStep(trace, recipe, '가▁나').at(-1)).toMatchObject([
    { piece: '▁가', unknown: false },
    { piece: '▁', start: 1, end: 2, unknown: true },
    { piece: '나', unknown: false },
  ]);
});

test('a corpus of 10,000 characters is taken, and one more is refused', () => {
  expect(smallCorpus('가'.repeat(10_000))).toHaveLength(10_000);
  expect(() => smallCorpus('가'.repeat(10_001))).toThrow(/up to 10,000 characters.*10,001/);
});

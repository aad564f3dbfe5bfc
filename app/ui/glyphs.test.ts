import { expect, test } from 'vitest';
import { visible } from './glyphs';

test.each([
  ['망했다🤦‍♀️ㅎㅎ', '망했다🤦‍♀️ㅎㅎ'],
  ['▁❤️1️⃣👍🏽', '▁❤️1️⃣👍🏽'],
  ['🤦\u200d', '🤦‹200D›'],
  ['🍎\u200b사과', '🍎‹200B›사과'],
  ['가\ud83d', '가‹D83D›'],
  ['학\0교\u2028에', '학‹0000›교‹2028›에'],
  ['가  \t\u00a0\u3000\r\n', '가␣␣⇥‹00A0›‹3000›␍↵'],
  ['🍎학교'.normalize('NFD'), '🍎학교'],
  ['\u110f\u1172 \u110f', '큐␣ㅋ'],
  ['‹EB B7›', '‹EB B7›'],
])('%j is drawn as %s', (text, drawn) => expect(visible(text)).toBe(drawn));

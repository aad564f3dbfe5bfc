/** The vocabularies of Park et al. 2020, in their repository at a pinned commit. */
import { MadiError } from '../../errors';
import { opensWithSpecials, type Strategy } from '../strategies';

const RESOURCES =
  'https://raw.githubusercontent.com/kakaobrain/kortok/8fb223b0b2c409a56d1946b5764744098817966b/resources';

/** Each strategy's folder, and the bytes of its file at each size. */
// biome-ignore format: one row for each strategy reads best
const FOLDERS: [Strategy, string, Record<string, number>][] = [
  ['jamo', 'jamo', { '200': 1_649 }],
  ['syllable', 'char', { '2k': 18_047 }],
  ['morpheme', 'mecab', { '8k': 99_874, '16k': 197_359, '32k': 397_268, '64k': 791_666 }],
  ['subword', 'sp', { '4k': 42_068, '8k': 103_041, '16k': 239_707, '32k': 531_168, '64k': 1_137_457 }],
  ['morpheme-subword', 'mecab_sp', { '4k': 42_259, '8k': 103_821, '16k': 238_118, '32k': 518_016, '64k': 1_091_977 }],
  ['word', 'word', { '64k': 938_623 }],
];

export const PAPER_VOCABULARIES = FOLDERS.flatMap(([strategy, folder, files]) =>
  Object.entries(files).map(([size, bytes]) => ({
    name: `kortok:${folder}-${size}`,
    strategy,
    size,
    bytes,
    url: `${RESOURCES}/${folder}-${size}/tok.vocab`,
  })),
);

/** Madi's `word` does not escape as Moses does, so the entries are turned back. */
const MOSES_ESCAPES: Record<string, string> = {
  '&quot;': '"',
  '&apos;': "'",
  '&#91;': '[',
  '&#93;': ']',
  '&lt;': '<',
  '&gt;': '>',
  '&#124;': '|',
  '&amp;': '&',
};

const unescapeMoses = (piece: string) =>
  piece.replace(/&#?\w+;/g, (entity) => MOSES_ESCAPES[entity] ?? entity);

/** One `piece<TAB>number` a line. Only LF ends a line, since a piece may be any other break. */
export function readPaperVocabulary(text: string, strategy: Strategy): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  const pieces = lines.map((line) => line.slice(0, line.lastIndexOf('\t')));
  const isWhole = lines.every((line) => line.lastIndexOf('\t') > 0);
  if (isWhole && opensWithSpecials(pieces)) {
    return strategy === 'word' ? pieces.map(unescapeMoses) : pieces;
  }
  throw new MadiError({
    ko: '논문의 어휘 파일(tok.vocab)이 손상되었습니다. 다시 내려받아 주세요.',
    en: "The paper's vocabulary file (tok.vocab) is damaged. Download it again.",
  });
}

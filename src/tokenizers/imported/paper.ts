/** The vocabularies of Park et al. 2020, in their repository at a pinned commit. */
import { MadiError } from '../../errors';
import { SPECIAL_TOKENS, type Strategy } from '../strategies';

const RESOURCES =
  'https://raw.githubusercontent.com/kakaobrain/kortok/8fb223b0b2c409a56d1946b5764744098817966b/resources';

const SIZES = ['4k', '8k', '16k', '32k', '64k'];

const FOLDERS: [Strategy, string, string[]][] = [
  ['jamo', 'jamo', ['200']],
  ['syllable', 'char', ['2k']],
  ['morpheme', 'mecab', SIZES.slice(1)],
  ['subword', 'sp', SIZES],
  ['morpheme-subword', 'mecab_sp', SIZES],
  ['word', 'word', ['64k']],
];

export const PAPER_VOCABULARIES = FOLDERS.flatMap(([strategy, folder, sizes]) =>
  sizes.map((size) => ({
    name: `kortok:${folder}-${size}`,
    strategy,
    size,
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
  if (isWhole && SPECIAL_TOKENS.every((token, id) => pieces[id] === token)) {
    return strategy === 'word' ? pieces.map(unescapeMoses) : pieces;
  }
  throw new MadiError({
    ko: '논문의 어휘 파일(tok.vocab)이 손상되었습니다. 다시 내려받아 주세요.',
    en: "The paper's vocabulary file (tok.vocab) is damaged. Download it again.",
  });
}

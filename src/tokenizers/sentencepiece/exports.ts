/** The files that a SentencePiece tokenizer can be saved as, and what each cannot express. */

import { MadiError, type Wording } from '../../errors';
import { toUtf8 } from '../../utf8';
import type { Tokenizer } from '../types';
import { type ExportFormat, PieceType, type SentencePieceModel } from './model';
import { writeModel } from './modelFile';
import { asSentencePiece } from './tokenizer';
import { piecesOfType, writeTokenizerJson } from './tokenizerJson';

export interface Export {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where the file's own tool will not do what the tokenizer does here. */
  readonly notes: readonly Wording[];
}

/** One piece and its score a line, the score to six digits as SentencePiece writes it. */
export const writeVocab = ({ pieces }: SentencePieceModel): string =>
  pieces
    .map(
      ({ piece, score }) =>
        `${piece}\t${Object.is(score, -0) ? '-0' : Number(score.toPrecision(6))}\n`,
    )
    .join('');

export function exportTokenizer(tokenizer: Tokenizer, format: ExportFormat): Export {
  const { model, morphemeAware } = asSentencePiece(tokenizer);
  const notes = morphemeAware ? [MORPHEMES_FIRST] : [];
  if (format === 'model') return { bytes: writeModel(model), notes };
  if (format === 'vocab') return { bytes: toUtf8(writeVocab(model)), notes };
  if (piecesOfType(model, PieceType.UNUSED).length > 0) throw new MadiError(UNUSED_PIECES);
  const limits = JSON_LIMITS.filter(({ applies }) => applies(model));
  return {
    bytes: toUtf8(writeTokenizerJson(model)),
    notes: [...notes, ...limits.map(({ ko, en }) => ({ ko, en }))],
  };
}

const MORPHEMES_FIRST: Wording = {
  ko: '이 파일에는 형태소 분석이 담기지 않습니다. 같은 토큰을 얻으려면 MeCab-ko로 먼저 나누고 띄어쓰기 자리에 ▃를 넣어 공백으로 이은 글(나 랑 ▃ 가 자)을 인코딩한 뒤, ▃ 앞의 ▁를 지우세요.',
  en: 'The file cannot hold the morpheme analysis. For the same tokens, cut the text with MeCab-ko, put ▃ for each space, join with spaces (나 랑 ▃ 가 자), encode that, and drop the ▁ before each ▃.',
};

const UNUSED_PIECES: Wording = {
  ko: 'tokenizer.json으로는 이 모델의 UNUSED 조각을 나타낼 수 없습니다. .model로 내보내 주세요.',
  en: 'A tokenizer.json cannot express the UNUSED pieces of this model. Export it as a .model.',
};

/** With scores on this grid, sums are exact in 32 and in 64 bits, so ties fall the same way. */
const isOnGrid = (score: number) => Number.isInteger(score * 128);

const JSON_LIMITS: readonly (Wording & { applies(model: SentencePieceModel): boolean })[] = [
  {
    applies: () => true,
    ko: 'tokenizers는 글 속에 적힌 특수 토큰(</s> 등)을 글자가 아닌 토큰 하나로 읽습니다.',
    en: 'tokenizers reads a special token typed in the text, such as </s>, as that token and not as text.',
  },
  {
    applies: ({ normalizer_spec }) => normalizer_spec.precompiled_charsmap.length > 0,
    ko: 'tokenizers는 정규화 규칙을 한 글자씩 적용하므로, 풀어 쓴 한글처럼 여러 글자에 걸친 규칙은 결과가 다를 수 있습니다.',
    en: 'tokenizers applies normalization rules one character at a time, so a rule over several, as for decomposed Hangul, can give another result.',
  },
  {
    applies: ({ trainer_spec, pieces }) =>
      trainer_spec.model_type === 'unigram' && !pieces.every(({ score }) => isOnGrid(score)),
    ko: 'tokenizers는 점수를 64비트로 더하므로, 점수가 같은 분할(ㅋㅋ ㅋ와 ㅋ ㅋㅋ) 가운데 다른 쪽을 고를 수 있습니다.',
    en: 'tokenizers sums scores in 64 bits, so it may choose the other of two tied segmentations, such as ㅋㅋ ㅋ and ㅋ ㅋㅋ.',
  },
  {
    applies: ({ trainer_spec }) => trainer_spec.model_type === 'word',
    ko: 'tokenizers는 모르는 단어마다 미등록 토큰을 하나씩 냅니다. 이어진 것을 합치거나 바이트로 풀지 않습니다.',
    en: 'tokenizers gives one unknown token for each unknown word; it neither joins a run of them nor falls back on bytes.',
  },
  {
    applies: ({ denormalizer_spec }) => Boolean(denormalizer_spec?.precompiled_charsmap.length),
    ko: '디코딩 뒤에 적용하는 규칙(denormalizer)은 담기지 않습니다.',
    en: 'The rules that apply after decoding (the denormalizer) are left out.',
  },
];

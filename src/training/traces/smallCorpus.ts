import { MadiError } from '../../errors';
import {
  DEFAULT_TRAINER_SPEC,
  IDENTITY_NORMALIZER,
  type TrainerSpec,
} from '../../tokenizers/sentencepiece/model';
import type { Recipe } from '../train';

/** Views that retrain on every keystroke and show every step take this many characters. */
const SMALL_CORPUS_LENGTH = 10_000;

export function checkSmallCorpus(text: string): void {
  if (text.length <= SMALL_CORPUS_LENGTH) return;
  const given = text.length.toLocaleString('en');
  throw new MadiError({
    ko: `이 그림은 10,000자까지 보여 줄 수 있는데 말뭉치가 ${given}자입니다. 줄이거나 ‘실제 크기’에서 학습하세요.`,
    en: `This figure takes up to 10,000 characters, and the corpus has ${given}. Shorten it, or train it under “Real size”.`,
  });
}

/** SentencePiece skips a line that holds ▅. Here it costs only itself, as U+0000 does. */
export function smallCorpus(text: string): string {
  checkSmallCorpus(text);
  return text.replaceAll('▅', '\0');
}

/** Keeps every character and line as typed, so that what a student counts is what is counted. */
export const plainRecipe = (spec: Partial<TrainerSpec>): Recipe => ({
  trainer_spec: {
    ...DEFAULT_TRAINER_SPEC,
    character_coverage: 1,
    max_sentence_length: 2 ** 30,
    hard_vocab_limit: false,
    // Training cuts special pieces out of the text, and here a typed <s> or <unk> is just text.
    bos_id: -1,
    eos_id: -1,
    unk_piece: '▅',
    ...spec,
  },
  normalizer_spec: IDENTITY_NORMALIZER,
});

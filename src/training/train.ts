/** SentencePiece training from raw sentences to a model: read, learn, then number the pieces. */

import { MadiError } from '../errors';
import { LIMITS } from '../limits';
import type { Analyzer } from '../morphology/types';
import { morphemeSplitter } from '../tokenizers/ranked/morpheme';
import type {
  ModelType,
  NormalizerSpec,
  SentencePieceModel,
  TrainerSpec,
} from '../tokenizers/sentencepiece/model';
import { markMorphemes } from '../tokenizers/sentencepiece/morphemeAware';
import { createNormalizer } from '../tokenizers/sentencepiece/normalizer';
import { GAP_MARK, readPoints } from '../tokenizers/text';
import { byteLength } from '../utf8';
import { learnBpe } from './bpe/bpe';
import { type Corpus, type LineCounts, readCorpus } from './corpus';
import { learnChars, learnWords } from './frequency';
import { metaPieces, withMetaPieces } from './metaPieces';
import type { Learner, Report } from './types';
import { learnUnigram } from './unigram/unigram';
import { sizeOutOfRange } from './vocabularySize';

const LEARNERS: Record<ModelType, Learner> = {
  bpe: learnBpe,
  unigram: learnUnigram,
  char: learnChars,
  word: learnWords,
};

/** About how much of the time goes on reading, so that progress moves evenly. */
const READING_SHARE: Record<ModelType, number> = {
  bpe: 0.55,
  unigram: 0.12,
  char: 0.95,
  word: 0.7,
};
const READING_SHARE_WITH_MORPHEMES = 0.95;

/** Up to this many characters of distinct words, finding the largest vocabulary takes a moment. */
const QUICK_TO_EXHAUST = 200_000;

export interface Recipe {
  readonly trainer_spec: TrainerSpec;
  readonly normalizer_spec: NormalizerSpec;
  /** Cuts morphemes first, which gives a morpheme-aware model. */
  readonly analyzer?: Analyzer;
}

export interface Trained {
  readonly model: SentencePieceModel;
  readonly lines: LineCounts;
}

export function checkCorpusSize(text: string): void {
  const limit = LIMITS.trainBytes;
  if (text.length * 3 <= limit || (text.length <= limit && byteLength(text) <= limit)) return;
  throw new MadiError({
    ko: '학습할 말뭉치는 100 MB까지입니다. 일부만 골라 넣어 주세요.',
    en: 'A corpus to train on may be up to 100 MB. Train on a sample of this one.',
  });
}

/** Normalises and counts a corpus of one sentence per line. */
export function prepareCorpus(text: string, recipe: Recipe, report?: Report): Corpus {
  const { trainer_spec, normalizer_spec, analyzer } = recipe;
  const normalizer = createNormalizer(normalizer_spec, trainer_spec);
  const symbols = Array.from(metaPieces(trainer_spec).values(), ({ piece }) => piece);
  if (!analyzer) {
    const normalize = (line: string) => normalizer.apply(readPoints(line, 'given'));
    return readCorpus(text, trainer_spec, { normalize, symbols, hasGapMarks: false }, report);
  }
  const splitter = morphemeSplitter(analyzer);
  const normalize = (line: string) => markMorphemes(splitter.split(line), normalizer);
  const required_chars = trainer_spec.required_chars + GAP_MARK;
  const spec = { ...trainer_spec, required_chars, split_by_whitespace: true };
  return readCorpus(text, spec, { normalize, symbols, hasGapMarks: true }, report);
}

export function modelOf(learned: ReturnType<Learner>, recipe: Recipe): SentencePieceModel {
  const pieces = withMetaPieces(learned, metaPieces(recipe.trainer_spec));
  return {
    pieces,
    trainer_spec: { ...recipe.trainer_spec, vocab_size: pieces.length },
    normalizer_spec: recipe.normalizer_spec,
  };
}

export function trainModel(text: string, recipe: Recipe, report: Report = () => {}): Trained {
  const spec = recipe.trainer_spec;
  const share = recipe.analyzer ? READING_SHARE_WITH_MORPHEMES : READING_SHARE[spec.model_type];
  const corpus = prepareCorpus(text, recipe, (done) => report(done * share));
  const learn = (size: number) =>
    LEARNERS[spec.model_type](corpus, spec, size, (done) => report(share + done * (1 - share)));

  const declared = metaPieces(spec).size;
  const needsAlphabet = spec.model_type === 'bpe' || spec.model_type === 'unigram';
  const least = declared + (needsAlphabet ? corpus.alphabet.size : 1);
  if (spec.vocab_size < least && !spec.use_all_vocab) {
    const quick = corpus.words.chars.length <= QUICK_TO_EXHAUST;
    throw sizeOutOfRange(
      spec.vocab_size,
      least,
      quick ? declared + learn(Infinity).length : undefined,
    );
  }

  const learned = learn(spec.use_all_vocab ? Infinity : spec.vocab_size - declared);
  const mustFill = spec.hard_vocab_limit && spec.model_type !== 'char' && !spec.use_all_vocab;
  if (mustFill && declared + learned.length < spec.vocab_size) {
    throw sizeOutOfRange(spec.vocab_size, least, declared + learned.length);
  }
  return { model: modelOf(learned, recipe), lines: corpus.lines };
}

/** A SentencePiece model as a `Tokenizer`, with its N-best and sampled segmentations. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { MadiError } from '../../errors';
import type { Analyzer, Segmentation } from '../../morphology/types';
import type { Cuts, Points } from '../columns';
import { encodingOf } from '../encoding';
import { morphemeSplitter } from '../ranked/morpheme';
import { readPoints } from '../text';
import type { Encoding, Rank, Tokenizer } from '../types';
import { Decoder } from './decoder';
import { Encoder } from './encoder';
import { cutAlong, draw, Lattice } from './lattice';
import { isCharacter, PieceType, type SentencePieceModel } from './model';
import { endAtMorphemes, markMorphemes } from './morphemeAware';

export const MAX_NBEST = 512;
/** N-best keeps about one path for each character and each segmentation asked for. */
const MAX_NBEST_WORK = 2_000_000;

export interface SentencePieceOptions {
  /** Makes the tokenizer morpheme-aware, which implies the two options below. */
  readonly analyzer?: Analyzer;
  /** Composes Hangul, reads a line break as a space, and takes no typed `▁` for a space. */
  readonly textAsGiven?: boolean;
  /** The same, after stripping both ends of the text as the paper's strategies do. */
  readonly stripped?: boolean;
}

export interface SampleOptions {
  /** Unigram: the power that probabilities are raised to. BPE: the chance to skip each merge. */
  readonly alpha?: number;
  /** Unigram: draw among this many best segmentations, or among all of them with -1. */
  readonly nbest_size?: number;
  readonly seed?: number;
}

export interface ScoredEncoding extends Encoding {
  /** The sum of the pieces' log-probabilities. */
  readonly score: number;
  /** Its share among all segmentations of the text. */
  readonly probability: number;
}

export interface SentencePieceTokenizer extends Tokenizer {
  readonly model: SentencePieceModel;
  readonly morphemeAware: boolean;
  /** Unigram only. The best first. */
  nbest(text: string, count: number): ScoredEncoding[];
  sample(text: string, options?: SampleOptions): Encoding;
}

export const isSentencePiece = (tokenizer: Tokenizer): tokenizer is SentencePieceTokenizer =>
  'morphemeAware' in tokenizer;

export function asSentencePiece(tokenizer: Tokenizer): SentencePieceTokenizer {
  if (isSentencePiece(tokenizer)) return tokenizer;
  throw new MadiError({
    ko: 'tokenizer: SentencePiece 모델이 아닙니다. subword, morpheme-subword, 직접 학습한 모델, 불러온 .model 가운데서 골라 주세요.',
    en: 'tokenizer: this is not a SentencePiece model. Choose subword, morpheme-subword, a model trained here or an imported .model.',
  });
}

/** With no options, the tokenizer does exactly what SentencePiece does with this model. */
export const sentencePieceTokenizer = (
  model: SentencePieceModel,
  options: SentencePieceOptions = {},
): SentencePieceTokenizer => mergeLimited(model, options)(model.pieces.length);

/** Prepares a model once, for tokenizers that merge only into the pieces below a given id. */
export function mergeLimited(
  model: SentencePieceModel,
  { analyzer, textAsGiven, stripped }: SentencePieceOptions,
): (mergeLimit: number) => SentencePieceTokenizer {
  const splitter = analyzer && morphemeSplitter(analyzer);
  const encoder = new Encoder(model, Boolean(splitter));
  const decoder = new Decoder(model, Boolean(splitter));
  const { normalizer, vocabulary } = encoder;
  const { model_type } = model.trainer_spec;
  const reading = stripped ? 'stripped' : textAsGiven ? 'given' : 'raw';
  let ranks: Map<number, Rank> | undefined;

  const normalized = (text: string, morphemes?: Segmentation): Points =>
    splitter
      ? markMorphemes(splitter.split(text, morphemes), normalizer)
      : normalizer.apply(readPoints(text, reading));

  function bestPaths(points: Points, count: number) {
    if (model_type !== 'unigram') throw onlyFor('unigram', model);
    check(Number.isInteger(count) && count >= 1 && count <= MAX_NBEST, 'nbest_size', 1, MAX_NBEST);
    if (points.length * count > MAX_NBEST_WORK) throw tooLongFor(count);
    return new Lattice(vocabulary, points).nbest(count);
  }

  return (mergeLimit) => {
    const settings = { mergeLimit };

    function sampled(
      points: Points,
      { alpha = 0.1, nbest_size = -1, seed = 0 }: SampleOptions,
    ): Cuts {
      const isBpe = model_type === 'bpe';
      const most = isBpe ? 1 : 1000;
      check(alpha >= 0 && alpha <= most, 'alpha', 0, most);
      const generator = mersenne(seed);
      const random = () => uniformFloat64(generator);
      if (isBpe) return encoder.cut(points, { mergeLimit, drops: () => random() < alpha });
      if (model_type !== 'unigram') throw onlyFor('unigram, bpe', model);
      if (nbest_size < 0) {
        return encoder.cutWith(points, (cuts) =>
          new Lattice(vocabulary, points).sample(cuts, alpha, random),
        );
      }
      if (nbest_size <= 1) return encoder.cut(points, settings);
      const paths = bestPaths(points, nbest_size);
      const weights = paths.map(({ score }) => alpha * score);
      return encoder.cutWith(points, (cuts) => cutAlong(paths[draw(weights, random)], cuts));
    }

    const tokenizer: SentencePieceTokenizer = {
      model,
      morphemeAware: Boolean(splitter),
      size: model.pieces.length,
      unknownId: encoder.unknownId,
      piece: (id) => model.pieces[id].piece,
      rank(id) {
        ranks ??= ranksOf(model);
        return ranks.get(id);
      },
      normalize: (text) => decoder.textOf(normalized(text)),
      encode: (text, morphemes) => encoder.cut(normalized(text, morphemes), settings).copyIds(),
      align(text, morphemes) {
        const split = normalizer.rules && splitter?.split(text, morphemes);
        const points = split ? markMorphemes(split, normalizer) : normalized(text, morphemes);
        const encoding = encodingOf({ points, cuts: encoder.cut(points, settings) }, tokenizer);
        return split ? endAtMorphemes(encoding, split) : encoding;
      },
      decode: (ids) => decoder.decode(ids),
      nbest(text, count) {
        const points = normalized(text);
        const paths = bestPaths(points, count);
        const [total] = new Lattice(vocabulary, points).logTotals(1);
        return paths.map((path) => {
          const { score } = path;
          const cuts = encoder.cutWith(points, (found) => cutAlong(path, found));
          return {
            ...encodingOf({ points, cuts }, tokenizer),
            score,
            probability: Math.exp(score - total),
          };
        });
      },
      sample(text, options = {}) {
        const points = normalized(text);
        return encodingOf({ points, cuts: sampled(points, options) }, tokenizer);
      },
    };
    return tokenizer;
  };
}

function ranksOf({ pieces, trainer_spec }: SentencePieceModel): Map<number, Rank> {
  const by = trainer_spec.model_type === 'bpe' ? 'merge' : 'frequency';
  const ranked = [...pieces.keys()]
    .filter((id) => pieces[id].type === PieceType.NORMAL)
    .filter((id) => by === 'frequency' || !isCharacter(pieces[id].piece))
    .sort((a, b) => pieces[b].score - pieces[a].score);
  return new Map(ranked.map((id, index) => [id, { by, place: index + 1 }]));
}

function check(isValid: boolean, name: string, least: number, most: number): void {
  if (isValid) return;
  throw new MadiError({
    ko: `${name} 값은 ${least}부터 ${most} 사이여야 합니다.`,
    en: `${name} must be from ${least} to ${most}.`,
  });
}

const onlyFor = (types: string, { trainer_spec: { model_type } }: SentencePieceModel) =>
  new MadiError({
    ko: `이 tokenizer는 ${model_type} 모델이라 할 수 없습니다. 가능한 model_type: ${types}.`,
    en: `This tokenizer is a ${model_type} model, and that needs one of model_type ${types}.`,
  });

function tooLongFor(count: number): MadiError {
  const most = Math.floor(MAX_NBEST_WORK / count).toLocaleString('en');
  return new MadiError({
    ko: `nbest_size가 ${count}이면 ${most}자까지 다룰 수 있습니다. 글이나 nbest_size를 줄여 주세요.`,
    en: `With nbest_size ${count} the text may have ${most} characters. Shorten it or ask for fewer.`,
  });
}

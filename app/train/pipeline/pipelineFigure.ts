import { diffChars } from 'diff';
import {
  isSentencePiece,
  type SentencePieceTokenizer,
  sentencePieceTokenizer,
} from '../../../src/tokenizers/sentencepiece/tokenizer';
import type { Tokenizer } from '../../../src/tokenizers/types';
import type { TrainOptions } from '../../../src/training/options';
import { loadRecipe } from '../../../src/training/recipe';
import { trainModel } from '../../../src/training/train';
import { readAsset } from '../../network/assets';
import { analyzer, tokenizers } from '../../workers/engine';
import { bestCuts, piecesOf } from '../bestCuts';
import { SAMPLE_CORPUS } from '../kinds';
import { SAMPLE_VOCAB_SIZE } from '../state';

const SAMPLES_SHOWN = 5;
const BYTE_PIECES = 256;

interface Request {
  sentence: string;
  tokenizer: string | null;
  options: Partial<TrainOptions>;
  alpha: number;
  dropout: number;
  seed: number;
}

/** A stretch of text and what a stage makes of it. The two are equal where nothing changed. */
export interface Change {
  from: string;
  to: string;
}

/** Keeps the normalizer from trimming a prefix's last space. */
const STOPPER = '0';

/** Finds what each character becomes by normalising ever longer prefixes, so any tokenizer will do. */
function normalizing(sentence: string, tokenizer: Tokenizer): Change[] {
  const whole = tokenizer.normalize(sentence);
  const changes: Change[] = [];
  let [read, written] = [0, 0];
  for (const { index } of new Intl.Segmenter().segment(sentence)) {
    const prefix = tokenizer.normalize(sentence.slice(0, index) + STOPPER).slice(0, -1);
    if (index === 0 || prefix.length < written || !whole.startsWith(prefix)) continue;
    changes.push({ from: sentence.slice(read, index), to: whole.slice(written, prefix.length) });
    [read, written] = [index, prefix.length];
  }
  return [...changes, { from: sentence.slice(read), to: whole.slice(written) }];
}

const decoding = (normalized: string, decoded: string): Change[] =>
  diffChars(normalized, decoded).map(({ value, added, removed }) => ({
    from: added ? '' : value,
    to: removed ? '' : value,
  }));

let trained: { key: string; tokenizer: Tokenizer } | undefined;

/** Typing in the sentence does not train again. */
async function trainOnSamples(options: Request['options']): Promise<Tokenizer> {
  const key = JSON.stringify(options);
  if (trained?.key !== key) {
    const vocab_size = SAMPLE_VOCAB_SIZE + (options.byte_fallback ? BYTE_PIECES : 0);
    const asked = { ...options, vocab_size, character_coverage: 1, hard_vocab_limit: false };
    const { model } = trainModel(SAMPLE_CORPUS, await loadRecipe(asked, { readAsset, analyzer }));
    trained = { key, tokenizer: sentencePieceTokenizer(model, { textAsGiven: true }) };
  }
  return trained.tokenizer;
}

function otherCuts(tokenizer: SentencePieceTokenizer, request: Request) {
  const { sentence, seed } = request;
  const type = tokenizer.model.trainer_spec.model_type;
  if (type !== 'unigram' && type !== 'bpe') return undefined;
  const alpha = type === 'bpe' ? request.dropout : request.alpha;
  return {
    type,
    best: type === 'unigram' ? bestCuts(tokenizer, sentence) : [],
    sampled: Array.from({ length: SAMPLES_SHOWN }, (_, draw) =>
      piecesOf(sentence, tokenizer, tokenizer.sample(sentence, { alpha, seed: seed + draw })),
    ),
  };
}

export async function pipeline(request: Request) {
  const { sentence, tokenizer: name, options } = request;
  const tokenizer = await (name === null ? trainOnSamples(options) : tokenizers.get(name));
  const encoding = tokenizer.align(sentence);
  return {
    normalizing: normalizing(sentence, tokenizer),
    pieces: piecesOf(sentence, tokenizer, encoding),
    ids: Array.from(encoding.ids),
    decoding: decoding(tokenizer.normalize(sentence), tokenizer.decode(encoding.ids)),
    others: isSentencePiece(tokenizer) ? otherCuts(tokenizer, request) : undefined,
  };
}

import * as v from 'valibot';
import { OPTION_SCHEMAS, ranged } from '../../src/training/options';
import { definePart, integerSchema, nameSchema, numberSchema, textSchema } from '../state/part';
import { tokenizersLeftBehind } from '../tokenizers/leftBehind';
import { SMALL_SAMPLES } from './samples';

export const VIEWS = ['steps', 'lockstep', 'unigram', 'mismatch', 'pipeline', 'real'] as const;
export const KINDS = ['news', 'chat', 'recipe', 'own'] as const;
export type Kind = (typeof KINDS)[number];

export const MAX_MERGES = 500;
export const SENTENCE_LENGTH = 200;
export const MAX_SEED = 2 ** 31 - 1;
/** Suits the sample corpus under BPE and unigram, with or without bytes. A file starts from SentencePiece's default instead. */
export const SAMPLE_VOCAB_SIZE = 530;

const sentence = v.pipe(v.string(), v.maxLength(SENTENCE_LENGTH));
const merges = integerSchema(0, MAX_MERGES);
/** Only those that were set. The others follow SentencePiece's defaults. */
const options = v.partial(v.object(OPTION_SCHEMAS));

export const train = definePart({
  schema: v.object({
    view: v.picklist(VIEWS),
    /** The steps and the lockstep share a corpus. */
    bpe: v.object({
      corpus: textSchema,
      sentence,
      merges,
      /** Merges done. */
      step: merges,
      /** Null: at the first merge that crosses a boundary. */
      lockstep: v.nullable(merges),
      /** The piece whose tree is open. Empty: the newest. */
      piece: nameSchema,
    }),
    unigram: v.object({
      corpus: textSchema,
      sentence,
      /** Pieces beyond the alphabet. */
      keep: merges,
      shrinking: ranged('shrinking_factor'),
      round: integerSchema(0, 1000),
    }),
    mismatch: v.object({
      trainOn: v.picklist(KINDS),
      testOn: v.picklist(KINDS),
      ownTraining: textSchema,
      ownTest: textSchema,
      merges,
      byteFallback: v.boolean(),
      coinage: sentence,
    }),
    pipeline: v.object({
      sentence,
      /** Null: one trained on the spot with `options`. */
      tokenizer: v.nullable(nameSchema),
      options,
      alpha: numberSchema(0, 1),
      dropout: numberSchema(0, 1),
      seed: integerSchema(0, MAX_SEED),
    }),
    real: v.object({
      source: v.picklist(['sample', 'text', 'file']),
      text: textSchema,
      fileName: nameSchema,
      /** Among the corpus files that this browser keeps. */
      fileId: v.optional(nameSchema, ''),
      tool: v.picklist(['sentencepiece', 'subword-nmt']),
      options,
      codes: v.object({
        num_symbols: ranged('num_symbols'),
        min_frequency: ranged('min_frequency'),
      }),
      sentence,
    }),
  }),
  initial: {
    view: 'steps',
    bpe: {
      corpus: SMALL_SAMPLES.school.corpus,
      sentence: SMALL_SAMPLES.school.sentence,
      merges: 24,
      step: 0,
      lockstep: null,
      piece: '',
    },
    unigram: {
      corpus: SMALL_SAMPLES.library.corpus,
      sentence: SMALL_SAMPLES.library.sentence,
      keep: 6,
      shrinking: 0.95,
      round: 0,
    },
    mismatch: {
      trainOn: 'news',
      testOn: 'chat',
      ownTraining: '',
      ownTest: '',
      merges: 250,
      byteFallback: false,
      coinage: '버카충',
    },
    pipeline: {
      sentence: 'ＧＤＰ가  ３％ 증가했다고…ㅋㅋㅋ',
      tokenizer: null,
      options: {},
      alpha: 0.2,
      dropout: 0.3,
      seed: 1,
    },
    real: {
      source: 'sample',
      text: '',
      fileName: '',
      fileId: '',
      tool: 'sentencepiece',
      options: { model_type: 'bpe', vocab_size: SAMPLE_VOCAB_SIZE },
      codes: { num_symbols: 10_000, min_frequency: 2 },
      sentence: '정부는 오늘 버스 요금을 올린다고 밝혔다.',
    },
  },
  data: ['vocabularies'],
  inSight({ real, ...views }) {
    const { source, text, fileName, fileId } = real;
    const file = source === 'file' ? { fileName, fileId } : { fileName: '', fileId: '' };
    return { ...views, real: { ...real, ...file, text: source === 'text' ? text : '' } };
  },
  leftBehind: ({ real: { source, fileName }, pipeline: { tokenizer } }) => [
    ...(source === 'file' && fileName
      ? [{ ko: `학습 말뭉치 “${fileName}”`, en: `the training corpus “${fileName}”` }]
      : []),
    ...tokenizersLeftBehind(tokenizer === null ? [] : [tokenizer]),
  ],
});

export type TrainState = typeof train.initial;

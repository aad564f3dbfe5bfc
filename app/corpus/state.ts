import * as v from 'valibot';
import { MAX_SEEN, MEASURES } from '../../src/metrics/names';
import { MAX_SIZE, STRATEGIES } from '../../src/tokenizers/strategies';
import { definePart, integerSchema, nameSchema, textSchema } from '../state/part';
import { tokenizersLeftBehind } from '../tokenizers/leftBehind';

export const SAMPLE_NAMES = ['constitution', 'news', 'chat', 'story', 'technical', 'nsmc'] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];

export const SCORES = [
  'koEn',
  'enKo',
  'korquadEm',
  'korquadF1',
  'kornli',
  'korsts',
  'nsmc',
  'pawsx',
] as const;
export type Score = (typeof SCORES)[number];

export const PAPER_SIZES = [4000, 8000, 16000, 32000, 64000];
export const MIN_SIZE = 10;
export const MAX_SIZES = 10;
export const MAX_OTHERS = 16;
export const MAX_LIMIT = 100_000;

const choiceSchema = v.variant('kind', [
  v.object({ kind: v.literal('sample'), name: v.picklist(SAMPLE_NAMES) }),
  /** A small import, which is saved and shared with the rest. */
  v.object({ kind: v.literal('text'), name: nameSchema, text: textSchema }),
  /** A large one, which this browser keeps apart (`kept/keptCorpora.ts`). */
  v.object({ kind: v.literal('file'), name: nameSchema, id: nameSchema }),
]);

export type CorpusChoice = v.InferOutput<typeof choiceSchema>;

export const corpus = definePart({
  schema: v.object({
    view: v.picklist(['measured', 'published']),
    corpora: v.pipe(v.array(choiceSchema), v.minLength(1), v.maxLength(2)),
    /** Each strategy is measured at each of the sizes that suit it. */
    strategies: v.pipe(v.array(v.picklist(STRATEGIES)), v.maxLength(STRATEGIES.length)),
    sizes: v.pipe(v.array(integerSchema(MIN_SIZE, MAX_SIZE)), v.maxLength(MAX_SIZES)),
    /** Trained and imported tokenizers. */
    others: v.pipe(v.array(nameSchema), v.maxLength(MAX_OTHERS)),
    /** The figure whose evidence is open: a measure, a tokenizer and an index into `corpora`. */
    measure: v.picklist(MEASURES),
    tokenizer: nameSchema,
    side: integerSchema(0, 1),
    seen: integerSchema(0, MAX_SEEN),
    training: v.picklist(['self', 'other']),
    limit: integerSchema(1, MAX_LIMIT),
    sortBy: v.picklist(['tokenizer', 'size', ...MEASURES]),
    descending: v.boolean(),
    score: v.picklist(SCORES),
  }),
  initial: {
    view: 'measured',
    corpora: [{ kind: 'sample', name: 'constitution' }],
    strategies: [...STRATEGIES],
    sizes: PAPER_SIZES,
    others: [],
    measure: 'spanningRate',
    tokenizer: 'subword',
    side: 0,
    seen: 5,
    training: 'self',
    limit: 64,
    sortBy: 'tokenizer',
    descending: false,
    score: 'koEn',
  },
  data: ['vocabularies'],
  leftBehind: ({ corpora, others }) => [
    ...corpora.flatMap(({ kind, name }) =>
      kind === 'file' ? { ko: `말뭉치 “${name}”`, en: `the corpus “${name}”` } : [],
    ),
    ...tokenizersLeftBehind(others),
  ],
});

export type CorpusState = typeof corpus.initial;

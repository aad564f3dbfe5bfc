import { sentencePieceTokenizer } from '../../../src/tokenizers/sentencepiece/tokenizer';
import type { Tokenizer } from '../../../src/tokenizers/types';
import { learnBpe } from '../../../src/training/bpe/bpe';
import {
  checkSmallCorpus,
  plainRecipe,
  smallCorpus,
} from '../../../src/training/traces/smallCorpus';
import { modelOf, prepareCorpus } from '../../../src/training/train';
import { tokenizers } from '../../workers/engine';
import { piecesOf } from '../bestCuts';
import { type KindOfText, SAMPLE_KINDS } from '../kinds';
import { KINDS, type Kind } from '../state';

const LINES_SHOWN = 4;
const PIECES_SHOWN = 80;

interface Request {
  ownTraining: string;
  ownTest: string;
  merges: number;
  byteFallback: boolean;
  coinage: string;
}

function trainOn(text: string, { merges, byteFallback }: Request): Tokenizer {
  const recipe = plainRecipe({ model_type: 'bpe', byte_fallback: byteFallback });
  const corpus = prepareCorpus(text, recipe);
  const learned = learnBpe(corpus, recipe.trainer_spec, corpus.alphabet.size + merges, () => {});
  return sentencePieceTokenizer(modelOf(learned, recipe), { textAsGiven: true });
}

function testOn(text: string, tokenizer: Tokenizer) {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => piecesOf(line, tokenizer));
  const all = lines.flat();
  return {
    tokens: all.length,
    unknown: all.filter(({ unknown }) => unknown).length,
    lines: lines.slice(0, LINES_SHOWN).map((pieces) => pieces.slice(0, PIECES_SHOWN)),
  };
}

export type Outcome = ReturnType<typeof testOn>;

/** A BPE tokenizer for each kind of text, tried on every kind. */
export function mismatch(request: Request) {
  const { ownTraining, ownTest, coinage } = request;

  checkSmallCorpus(ownTest);
  const texts: Record<Kind, KindOfText> = {
    ...SAMPLE_KINDS,
    own: { training: smallCorpus(ownTraining), test: ownTest },
  };
  const tests = KINDS.filter((kind) => texts[kind].test.trim());
  const rows = KINDS.filter((kind) => texts[kind].training.trim()).map((kind) => {
    const tokenizer = trainOn(texts[kind].training, request);
    return {
      kind,
      outcomes: tests.map((test) => testOn(texts[test].test, tokenizer)),
      coinage: piecesOf(coinage, tokenizer),
    };
  });
  return { tests, rows };
}

/** The coinage under two vocabularies of real size. */
export const bundledCuts = ({ coinage }: { coinage: string }) =>
  Promise.all(
    ['word', 'subword'].map(async (name) => piecesOf(coinage, await tokenizers.get(name))),
  );

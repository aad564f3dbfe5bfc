/** What each figure of the room draws, computed in the text worker. */
import { innerBoundaries, spansBoundary } from '../../src/metrics/boundaries';
import { sentencePieceTokenizer } from '../../src/tokenizers/sentencepiece/tokenizer';
import { traceBpe } from '../../src/training/traces/bpeSteps';
import { traceLockstep } from '../../src/training/traces/lockstep';
import { recutByStep } from '../../src/training/traces/recut';
import { plainRecipe, smallCorpus } from '../../src/training/traces/smallCorpus';
import { traceUnigram } from '../../src/training/traces/unigramRounds';
import { modelOf, prepareCorpus } from '../../src/training/train';
import { analyzer } from '../workers/engine';
import { bestCuts } from './bestCuts';

export { bundledCuts, mismatch } from './mismatch/mismatchFigure';
export { pipeline } from './pipeline/pipelineFigure';
export { applyCodes, codesFile, learned, preview, undoCodes } from './real/resultFigures';

interface BpeRequest {
  corpus: string;
  sentence: string;
  merges: number;
}

const BPE = plainRecipe({ model_type: 'bpe' });

export function steps({ corpus, sentence, merges }: BpeRequest) {
  const trace = traceBpe(prepareCorpus(smallCorpus(corpus), BPE), BPE, merges);
  return { ...trace, cuts: recutByStep(trace, BPE, sentence) };
}

export async function lockstep({ corpus, sentence, merges }: BpeRequest) {
  const text = smallCorpus(corpus);
  const aware = { ...BPE, analyzer: await analyzer() };
  const trace = traceLockstep(text, BPE, aware.analyzer, merges);
  const boundaries = innerBoundaries(aware.analyzer.segment(sentence), sentence.length);
  const [plainCuts, awareCuts] = [
    recutByStep(trace.plain, BPE, sentence),
    recutByStep(trace.aware, aware, sentence),
  ].map((cuts) =>
    cuts.map((tokens) =>
      tokens.map(({ piece, unknown, start, end }) => ({
        piece,
        unknown,
        crosses: !unknown && spansBoundary(boundaries, start, end),
      })),
    ),
  );
  return { ...trace, cuts: { plain: plainCuts, aware: awareCuts } };
}

interface UnigramRequest {
  corpus: string;
  sentence: string;
  keep: number;
  shrinking: number;
}

export function unigram({ corpus: text, sentence, keep, shrinking }: UnigramRequest) {
  // With one estimate a round instead of two, each round has one story to tell.
  const recipe = plainRecipe({ shrinking_factor: shrinking, num_sub_iterations: 1 });
  const corpus = prepareCorpus(smallCorpus(text), recipe);
  const rounds = traceUnigram(corpus, recipe, keep).map(({ pieces, pruned }) => {
    const tokenizer = sentencePieceTokenizer(modelOf([...pieces], recipe), { textAsGiven: true });
    return {
      pieces: pieces.map(({ piece }) => piece).filter((piece) => !corpus.alphabet.has(piece)),
      pruned,
      rivals: bestCuts(tokenizer, sentence),
    };
  });
  return { alphabet: corpus.alphabet.size, rounds };
}

/** Plain and morpheme-aware BPE on one corpus, and where the plain one joins two morphemes. */
import { composeHangul } from '../../morphology/compose';
import type { Analyzer, Morpheme } from '../../morphology/types';
import { SPACE_MARK } from '../../tokenizers/sentencepiece/model';
import { GAP_MARK } from '../../tokenizers/text';
import { prepareCorpus, type Recipe } from '../train';
import { type BpeTrace, type TracedWord, traceBpe, UNLEARNED } from './bpeSteps';

type Tagged = Pick<Morpheme, 'surface' | 'tag'>;

/** A word of the corpus under one reading: the analyzer may read it otherwise elsewhere. */
export interface Reading {
  readonly morphemes: readonly Tagged[];
  count: number;
  readonly plain: TracedWord;
  /** For each morpheme but the first, the index of its first character in `plain`. */
  readonly boundaries: readonly number[];
  readonly aware: readonly TracedWord[];
}

export interface Crossing {
  /** From 1. */
  readonly merge: number;
  /** How many of the merge's joints lie on a boundary, and the two morphemes at one of them. */
  places: number;
  readonly between: readonly [Tagged, Tagged];
}

export interface Lockstep {
  readonly plain: BpeTrace;
  readonly aware: BpeTrace;
  /** Most frequent first. */
  readonly readings: readonly Reading[];
  /** In the order of the merges. */
  readonly crossings: readonly Crossing[];
}

/** The morphemes of each word, in the order of the text. */
function analyzeWords(text: string, analyzer: Analyzer): Morpheme[][] {
  const words: Morpheme[][] = [];
  let end = -1;
  for (const morpheme of analyzer.analyze(text)) {
    if (morpheme.start > end) words.push([]);
    words[words.length - 1].push(morpheme);
    end = morpheme.end;
  }
  return words;
}

/** Finds a trace's word by its text as typed, in which `marks` are no spaces and go unlearned. */
function wordFinder({ words, alphabet }: BpeTrace, marks: readonly string[]) {
  const byText = new Map(words.map((word) => [word.chars.join(''), word]));
  const learned = new Set(alphabet.filter((character) => !marks.includes(character)));
  const spell = (character: string): string => (learned.has(character) ? character : UNLEARNED);
  return (typed: string) => byText.get(SPACE_MARK + Array.from(typed, spell).join(''));
}

export function traceLockstep(
  given: string,
  recipe: Recipe,
  analyzer: Analyzer,
  merges: number,
): Lockstep {
  const text = composeHangul(given).text.replace(/[^\S\r\n]/g, ' ');
  const words = analyzeWords(text, analyzer);
  const [plain, aware] = [recipe, { ...recipe, analyzer }].map((side) =>
    traceBpe(prepareCorpus(text, side), side, merges),
  );

  const plainWord = wordFinder(plain, [SPACE_MARK]);
  const awareWord = wordFinder(aware, [SPACE_MARK, GAP_MARK]);
  const readings = new Map<string, Reading>();
  for (const word of words) {
    const surfaces = word.map(({ surface }) => surface);
    const known = readings.get(surfaces.join(' '));
    const whole = plainWord(surfaces.join(''));
    if (known) {
      known.count++;
    } else if (whole) {
      let at = 1;
      readings.set(surfaces.join(' '), {
        morphemes: word.map(({ surface, tag }) => ({ surface, tag })),
        count: 1,
        plain: whole,
        boundaries: surfaces.slice(0, -1).map((surface) => {
          at += [...surface].length;
          return at;
        }),
        aware: surfaces.flatMap((surface) => awareWord(surface) ?? []),
      });
    }
  }
  const ranked = [...readings.values()].sort((a, b) => b.count - a.count);
  return { plain, aware, readings: ranked, crossings: crossingsOf(ranked) };
}

function crossingsOf(readings: readonly Reading[]): Crossing[] {
  const crossings = new Map<number, Crossing>();
  for (const { plain, boundaries, morphemes, count } of readings) {
    for (const [index, boundary] of boundaries.entries()) {
      const merge = plain.joinedAt[boundary];
      if (merge === 0) continue;
      const between = [morphemes[index], morphemes[index + 1]] as const;
      const crossing = crossings.get(merge) ?? { merge, places: 0, between };
      crossing.places += count;
      crossings.set(merge, crossing);
    }
  }
  return [...crossings.values()].sort((a, b) => a.merge - b.merge);
}

/** Turns raw sentences into counted words over an alphabet, as SentencePiece does before training. */

import { sum } from 'd3-array';
import { MadiError } from '../errors';
import type { Points } from '../tokenizers/columns';
import { NO_NODE, PieceTrie } from '../tokenizers/pieceTrie';
import type { TrainerSpec } from '../tokenizers/sentencepiece/model';
import { GAP_MARK_CODE, SPACE_MARK_CODE } from '../tokenizers/text';
import { byteLength } from '../utf8';
import type { Report } from './types';
import { GAP, WordCounter, type Words, withRoom } from './words';

/** Takes the place of a reserved symbol, so that no piece is learned from or across it. */
const BOUNDARY = 0x1f;
/** SentencePiece's own stand-in for rare characters. It skips any line that holds one. */
const RESERVED = '▅';

export interface LineCounts {
  used: number;
  /** Longer than `max_sentence_length` bytes. */
  tooLong: number;
  /** Holding ▅. */
  reserved: number;
}

export interface Corpus {
  readonly words: Words;
  /** The characters that get a piece, with their counts, most frequent first. */
  readonly alphabet: ReadonlyMap<string, number>;
  readonly lines: LineCounts;
}

export function forEachLine(text: string, visit: (line: string) => void, report?: Report): void {
  let reported = 0;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    visit(line);
    if (index - reported < 100_000) continue;
    reported = index;
    report?.(index / text.length);
  }
}

/** How sentences are read: as the model's encoder will read them. */
export interface Reader {
  normalize(line: string): Points;
  /** The declared pieces, which are cut out of the text. */
  readonly symbols: readonly string[];
  /** Whether `▃` stands for a space between morphemes, and so is a word of its own. */
  readonly hasGapMarks: boolean;
}

/** Puts `BOUNDARY` for each symbol, in place, and gives the length that is left. */
function cutOutSymbols({ codes, length }: Points, symbols: PieceTrie): number {
  let kept = 0;
  while (kept < length && symbols.first(codes[kept]) === NO_NODE) kept++;
  for (let at = kept; at < length; ) {
    const end = symbols.longest(codes, at, length);
    codes[kept++] = end > at ? BOUNDARY : codes[at];
    at = Math.max(end, at + 1);
  }
  return kept;
}

/** Gives the function that counts the words of one normalised sentence. */
function wordSplitter(counter: WordCounter, spec: TrainerSpec, { hasGapMarks }: Reader) {
  const splits = spec.split_by_whitespace || spec.model_type === 'word';
  const keepsRuns = spec.allow_whitespace_only_pieces;
  // A mark starts its word, or as a suffix ends it.
  const after = spec.treat_whitespace_as_suffix ? 1 : 0;
  const gapMark = hasGapMarks ? GAP_MARK_CODE : SPACE_MARK_CODE;
  let buffer: Int32Array = new Int32Array();
  return (codes: Int32Array, length: number): void => {
    const edges = withRoom(buffer, length + 1);
    buffer = edges;
    let count = 1;
    for (let at = splits ? 1 : length; at < length; at++) {
      const code = codes[at - after];
      const inRun = keepsRuns && code === codes[at - 1 + after];
      // Without a branch, since the processor cannot predict where spaces fall.
      edges[count] = at;
      count += inRun ? 0 : Number(code === SPACE_MARK_CODE) | Number(code === gapMark);
    }
    edges[count] = length;
    counter.addAll(codes, edges, count);
  };
}

export function readCorpus(
  text: string,
  spec: TrainerSpec,
  reader: Reader,
  report?: Report,
): Corpus {
  const counter = new WordCounter(text.length);
  const countWords = wordSplitter(counter, spec, reader);
  const symbols = new PieceTrie(reader.symbols);
  const lines = { used: 0, tooLong: 0, reserved: 0 };
  const limit = spec.max_sentence_length;
  const count = (line: string): void => {
    if (line.length > limit || (line.length * 3 > limit && byteLength(line) > limit)) {
      lines.tooLong++;
    } else if (line.includes(RESERVED)) {
      lines.reserved++;
    } else {
      const sentence = reader.normalize(line);
      if (sentence.length === 0) return;
      lines.used++;
      countWords(sentence.codes, cutOutSymbols(sentence, symbols));
    }
  };
  forEachLine(text, count, report);
  if (lines.used === 0) throw nothingToLearn(lines, limit);
  const words = counter.finish();
  return { words, alphabet: keepAlphabet(words, spec, reader.symbols), lines };
}

/** Not U+0000, half a surrogate pair, or a typed `▁`, which the reader flags as no space. */
const isLearnable = (code: number): boolean =>
  code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);

/** Chooses the characters that reach `character_coverage`, and blanks the rest out of `words`. */
function keepAlphabet({ chars, weights }: Words, spec: TrainerSpec, symbols: readonly string[]) {
  // Entry 0 is for `GAP`, since a branch to skip it would be mispredicted once a word.
  const tallies = new Int32Array(1 + 0x110000);
  const counts = tallies.subarray(1);
  const asked = Array.from(spec.required_chars, (character) => character.codePointAt(0) ?? 0);
  const required = new Set(asked.filter(isLearnable));
  const seen = new Set(required);
  for (let at = 0; at < chars.length; at++) {
    const code = chars[at];
    if (code >= counts.length) continue;
    if (tallies[1 + code] === 0 && isLearnable(code)) seen.add(code);
    tallies[1 + code] += weights[at];
  }
  const total = sum(seen, (code) => counts[code]);

  const byCount = (a: number, b: number): number => counts[b] - counts[a] || a - b;
  const kept = new Uint8Array(tallies.length).fill(1, 0, 1);
  const all = spec.use_all_vocab || spec.character_coverage === 1;
  const coverage = all ? Infinity : Math.fround(spec.character_coverage);
  const unfit = new Set([String.fromCodePoint(BOUNDARY), ' ', ...symbols]);
  const ranked = [...seen].sort(byCount);
  let covered = 0;
  for (const code of [...required, ...ranked.filter((code) => !required.has(code))]) {
    // SentencePiece compares in 32 bits, which decides where the alphabet ends.
    if (!required.has(code) && Math.fround(covered / total) >= coverage) break;
    covered += counts[code];
    if (!unfit.has(String.fromCodePoint(code))) kept[1 + code] = 1;
  }
  for (let at = 0; at < chars.length; at++) {
    if (kept[1 + chars[at]] !== 1) chars[at] = GAP;
  }
  const alphabet = ranked.filter((code) => kept[1 + code] === 1);
  return new Map(alphabet.map((code) => [String.fromCodePoint(code), counts[code]]));
}

export const emptyCorpus = (): MadiError =>
  new MadiError({
    ko: '말뭉치가 비어 있습니다. 한 줄에 한 문장씩 넣어 주세요.',
    en: 'The corpus is empty. Give it one sentence per line.',
  });

function nothingToLearn({ tooLong, reserved }: LineCounts, limit: number): MadiError {
  if (tooLong > 0) {
    return new MadiError({
      ko: `학습할 줄이 없습니다. ${tooLong}줄이 max_sentence_length(${limit}바이트)보다 길어 건너뛰었습니다. 한 줄에 한 문장씩 넣거나 이 값을 높이세요.`,
      en: `No line is left to train on: ${tooLong} skipped as longer than max_sentence_length (${limit} bytes). Put one sentence on each line, or raise that limit.`,
    });
  }
  if (reserved === 0) return emptyCorpus();
  return new MadiError({
    ko: `모든 줄에 SentencePiece가 예약한 문자 ${RESERVED}가 있어 학습할 줄이 없습니다. 이 문자를 지워 주세요.`,
    en: `Every line holds ${RESERVED}, which SentencePiece reserves, so none is left to train on. Remove that character.`,
  });
}

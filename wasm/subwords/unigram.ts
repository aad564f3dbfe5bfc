/**
 * The likeliest segmentation by Viterbi's algorithm, rounded exactly as SentencePiece rounds.
 * Most of its time would go on branches that the processor cannot predict, so pieces of up to four
 * characters, which are nearly all in Korean, are found and weighed without any: one to a lane.
 */
import { codes, ends, get, ids, set, spareColumn } from './block';
import { child, first, mayJoin, NO_NODE, scoreOf, walk } from './vocabulary';

const LANES = 4;
/** As many places as 64 bits can mark, with those that their pieces reach. */
const STRETCH = 64 - LANES;
/** SentencePiece sums in 32 bits, and starts again from zero here to keep some precision. */
const RESET_AT: f32 = 100000;
const IMPOSSIBLE: f32 = -Infinity;

/** For each place, the trie's nodes for the next one to four characters. */
let shortNodes: usize = 0;
/** For each place, the best score of reaching it by a longer piece. */
let longScores: usize = 0;
/** For each place, where the last piece of the best path to it starts. */
let froms: usize = 0;

/** The best score so far. It carries over to the next block, since it decides the rounding. */
let total: f32 = 0;

/** Returns the number of tokens. `offset` is where the block starts in the text. */
export function cutUnigram(length: i32, offset: i32, unknownScore: f32, longest: i32): i32 {
  shortNodes = spareColumn(0);
  longScores = spareColumn(LANES);
  froms = spareColumn(LANES + 1);
  if (offset === 0) total = 0;
  for (let at = 0; at < length; at += STRETCH) findShortPieces(at, min(STRETCH, length - at));
  findBestPaths(length, unknownScore, longest);
  return readBack(length, offset);
}

function findShortPieces(from: i32, count: i32): void {
  const text = codes + (from << 2);
  const nodes = shortNodes + from * LANES * 4;
  // A bit for each place whose character may join the next. It spares most failing look-ups.
  let joins: u64 = 0;
  let next = get(text, count + LANES - 2);
  const none = i32x4.splat(NO_NODE);
  for (let at = count + LANES - 3; at >= 0; at--) {
    const code = get(text, at);
    joins = (joins << 1) | u64(inline.always(mayJoin(code, next)));
    v128.store(nodes + at * LANES * 4, i32x4.replace_lane(none, 0, inline.always(first(code))));
    next = code;
  }
  // A bit for each place, set while a piece from there may still go on.
  let open = ((<u64>1) << count) - 1;
  for (let lane = 1; lane < LANES; lane++) {
    open &= joins >> (lane - 1);
    for (let left = open; left !== 0; left &= left - 1) {
      const at = <i32>ctz(left);
      const cell = at * LANES + lane;
      const node = inline.always(child(get(nodes, cell - 1), get(text, at + lane)));
      set(nodes, cell, node);
      open ^= u64(node === NO_NODE) << at;
    }
  }
}

function shortScoresAt(at: i32): v128 {
  const cell = shortNodes + at * LANES * 4;
  return f32x4(
    scoreOf(load<i32>(cell)),
    scoreOf(load<i32>(cell, 4)),
    scoreOf(load<i32>(cell, 8)),
    scoreOf(load<i32>(cell, 12)),
  );
}

function findBestPaths(length: i32, unknownScore: f32, longest: i32): void {
  for (let at = 0; at <= length + LANES; at += LANES) {
    v128.store(longScores + (at << 2), f32x4.splat(IMPOSSIBLE));
    v128.store(froms + (at << 2), i32x4.add(i32x4.splat(at), i32x4(-1, 0, 1, 2)));
  }
  // A character that has no piece is unknown, which scores below every piece.
  const floors = f32x4(unknownScore, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE);
  // The best paths so far to each of the next four places.
  let scores = f32x4.splat(IMPOSSIBLE);
  let starts = i32x4(0, 1, 2, 3);
  let soFar = total;
  for (let at = 0; at < length; at++) {
    if (abs(soFar) > RESET_AT) {
      scores = f32x4.sub(scores, f32x4.splat(soFar));
      for (let to = min(length, at + longest); to > at; to--) {
        store<f32>(longScores + (to << 2), load<f32>(longScores + (to << 2)) - soFar);
      }
      soFar = 0;
    }
    const steps = f32x4.pmax(inline.always(shortScoresAt(at)), floors);
    const sums = f32x4.add(f32x4.splat(soFar), steps);
    starts = v128.bitselect(i32x4.splat(at), starts, f32x4.gt(sums, scores));
    scores = f32x4.pmax(scores, sums);
    inline.always(weighLongPieces(at, soFar));

    soFar = f32x4.extract_lane(scores, 0);
    set(froms, at + 1, i32x4.extract_lane(starts, 0));
    const entering = (at + LANES + 1) << 2;
    scores = i32x4.shuffle(scores, v128.load32_zero(longScores + entering), 1, 2, 3, 4);
    starts = i32x4.shuffle(starts, v128.load32_zero(froms + entering), 1, 2, 3, 4);
  }
  total = soFar;
}

function weighLongPieces(from: i32, soFar: f32): void {
  let node = get(shortNodes, from * LANES + LANES - 1);
  for (let to = from + LANES + 1; node !== NO_NODE; to++) {
    node = inline.always(child(node, get(codes, to - 1)));
    const sum = soFar + scoreOf(node);
    if (sum > load<f32>(longScores + (to << 2))) {
      store<f32>(longScores + (to << 2), sum);
      set(froms, to, from);
    }
  }
}

function readBack(length: i32, offset: i32): i32 {
  let token = length;
  for (let to = length; to > 0; ) {
    const from = get(froms, to);
    let node = get(shortNodes, from * LANES + min(to - from, LANES) - 1);
    if (to - from > LANES) node = walk(node, from + LANES, to);
    set(ids, --token, scoreOf(node) === IMPOSSIBLE ? NO_NODE : node);
    set(ends, token, offset + to);
    to = from;
  }
  const count = length - token;
  memory.copy(ids, ids + (token << 2), count << 2);
  memory.copy(ends, ends + (token << 2), count << 2);
  return count;
}

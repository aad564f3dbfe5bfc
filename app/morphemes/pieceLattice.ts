/**
 * A lattice for part of a line that is too long for one. The piece is cut between two morphemes of
 * the whole line, and its paths are held to the whole line's morphemes at the cuts. A part of a best
 * path is itself the best between its ends, so the piece reads exactly as the whole line does.
 */
import { minIndex } from 'd3-array';
import type { Span } from '../../src/morphology/explain';
import { stepCost } from '../../src/morphology/paths';
import type { Candidate, Inspector, Lattice, ParsedMorpheme } from '../../src/morphology/types';
import { pieceAround } from './line';

/** Drops candidates, and with them all that they alone led to, and prices the rest again. */
function without(lattice: Lattice, isDropped: (candidate: Candidate) => boolean): Lattice {
  const kept = [lattice[0]];
  const numbers = [0];
  for (const [index, candidate] of lattice.entries()) {
    const { predecessors, connectionCosts } = candidate;
    const places = [...predecessors.keys()].filter((place) => predecessors[place] in numbers);
    if (places.length === 0 || isDropped(candidate)) continue;
    const from = places.map((place) => numbers[predecessors[place]]);
    const totals = places.map((place, way) => kept[from[way]].total + stepCost(candidate, place));
    const best = minIndex(totals);
    numbers[index] = kept.length;
    kept.push({
      ...candidate,
      predecessors: from,
      connectionCosts: places.map((place) => connectionCosts[place]),
      previous: from[best],
      total: totals[best],
    });
  }
  return kept;
}

/** The lattice's offsets count from the start of the piece. */
export function pieceLattice(
  line: string,
  at: number,
  inspector: Inspector,
): { piece: Span; lattice: Lattice } {
  const rough = pieceAround(line, at);
  if (rough.end - rough.start === line.length) {
    return { piece: rough, lattice: inspector.lattice(line) };
  }

  const morphemes = inspector.parse(line);
  const between = (offset: number): number =>
    morphemes.find(({ start, end }) => start < offset && offset < end)?.end ?? offset;
  // A morpheme that lies across a cut belongs to the piece before it.
  const isBefore = Math.min(at, line.length - 1) < between(rough.start);
  const chosen = isBefore ? pieceAround(line, rough.start - 1) : rough;
  const piece = { start: between(chosen.start), end: between(chosen.end) };

  const inside = morphemes.filter(({ start }) => start >= piece.start && start < piece.end);
  const held = [
    ...(piece.start > 0 ? inside.slice(0, 1) : []),
    ...(piece.end < line.length ? inside.slice(-1) : []),
  ];
  function displaces(candidate: Candidate, { start, end, features }: ParsedMorpheme): boolean {
    const [from, to] = [piece.start + candidate.start, piece.start + candidate.end];
    if (to <= start || from >= end) return false;
    return from !== start || to !== end || String(candidate.features) !== String(features);
  }
  const lattice = inspector.lattice(line.slice(piece.start, piece.end));
  return {
    piece,
    lattice: without(lattice, (candidate) => held.some((end) => displaces(candidate, end))),
  };
}

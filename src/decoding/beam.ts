/** Beam search and beam sampling, step for step as transformers does them. */

import type { Meter } from '../models/types';
import { type Choices, chooser, extend, outputOf, type Path, rootOf } from './choices';
import { race, streamOf } from './draw';
import type { Plan } from './plan';
import type { Candidate, Fate, Outcome, Step, Stop } from './types';

interface Beam extends Path {
  /** The running sum of processed log-probabilities. */
  readonly sum: number;
}

interface Hypothesis {
  readonly path: Path;
  readonly step: number;
  readonly score: number;
}

interface Offer {
  readonly choices: Choices;
  readonly token: number;
  readonly sum: number;
  /** Offers are ranked by this: the sum, or how early the token was drawn. */
  readonly priority: number;
}

/** How many of each beam's favourites are checked for a ban that is worth showing. */
const FAVOURITES = 3;

export async function* beamSearch(plan: Plan, meter: Meter): AsyncGenerator<Step, Outcome> {
  const { settings, endTokens, maxNewTokens } = plan;
  const width = settings.num_beams;
  // Enough candidates that `width` go on even if every beam offers every end token.
  const considered = Math.max(2, 1 + endTokens.length) * width;
  let live: Beam[] = [{ ...rootOf(plan), sum: 0 }];
  let finished: Hypothesis[] = [];
  const choicesAfter = chooser(plan, meter);

  for (let step = 0; ; step++) {
    const rows = await choicesAfter(live);
    const offers = rows
      .flatMap((choices, row) => offersOf(plan, choices, live[row].sum, considered, step, row))
      .sort((a, b) => b.priority - a.priority)
      .slice(0, considered);
    const divisor = (step + 1) ** settings.length_penalty;
    const ends = ({ token }: Offer) => endTokens.includes(token) || step + 1 === maxNewTokens;
    const described = offers.map(({ choices, token }) => choices.describe(token, 'pruned'));
    const pathOf = (offer: Offer) => {
      const index = offers.indexOf(offer);
      return extend(offer.choices.path, described[index], index);
    };

    const ending = offers.slice(0, width).filter(ends);
    finished = [
      ...finished,
      ...ending.map((o) => ({ path: pathOf(o), step, score: o.sum / divisor })),
    ]
      .sort((a, b) => b.score - a.score)
      .slice(0, width);
    const staying = offers
      .filter((offer) => !ends(offer))
      .sort((a, b) => b.sum - a.sum)
      .slice(0, width);

    const fateOf = (offer: Offer, index: number): Fate => {
      if (!ends(offer)) return staying.includes(offer) ? 'kept' : 'pruned';
      if (index >= width) return 'late';
      const listed = finished.some((done) => done.step === step && done.path.index === index);
      return listed ? 'finished' : 'outscored';
    };
    const candidates = offers.map((offer, index) => ({
      ...described[index],
      fate: fateOf(offer, index),
      sum: offer.sum,
      score: offer.sum / divisor,
    }));
    yield {
      forks: rows.map(({ path, pool }) => ({ parent: path.index, survivors: pool?.size })),
      candidates: [...candidates, ...leftOut(plan, rows, live, offers, considered)],
      finished: finished.map(({ step, path }) => ({ step, index: path.index })),
    };

    if (offers.length === 0 && finished.length === 0)
      return { outputs: [], stop: rows[0].deadEnd() };
    live = staying.map((offer) => ({ ...pathOf(offer), sum: offer.sum }));
    const stop = reasonToStop(plan, step + 1, live, finished);
    if (stop) {
      const results = finished.slice(0, settings.num_return_sequences);
      return { outputs: results.map(({ path, score }) => outputOf(plan, path, score)), stop };
    }
  }
}

/** A beam's best continuations, or under beam sampling the first that it draws. */
function offersOf(
  { settings, forced }: Plan,
  choices: Choices,
  parentSum: number,
  count: number,
  step: number,
  row: number,
): Offer[] {
  const { scores, pool } = choices;
  const temperature = pool ? settings.temperature : 1;
  const offer = (token: number, score: number, priority = parentSum + score): Offer => ({
    choices,
    token,
    sum: parentSum + score,
    priority,
  });
  if (step < forced.length) {
    // A forced token keeps its score, unless a rule has left it none or it is renormalised alone.
    const score = scores[forced[step]] / temperature;
    return [offer(forced[step], score === -Infinity || settings.renormalize_logits ? 0 : score)];
  }
  const logTotal = settings.renormalize_logits ? choices.logTotal() : 0;
  const scoreOf = (token: number) => scores[token] / temperature - logTotal;
  if (!pool) return choices.leaders(count).map((token) => offer(token, scoreOf(token)));
  // All beams run in one race, so each beam's times are scaled by the weight of its best offer.
  const head = parentSum + pool.ranking.max / temperature - logTotal;
  return race(pool, streamOf(settings.seed, step, row), count).map(({ token, time }) =>
    offer(token, scoreOf(token), head - Math.log(time)),
  );
}

/** Tokens that would have been candidates but for a rule or a forced choice. */
function leftOut(
  plan: Plan,
  rows: readonly Choices[],
  live: readonly Beam[],
  offers: readonly Offer[],
  considered: number,
): Candidate[] {
  const [first] = rows;
  if (first.path.history.length - plan.start.length < plan.forced.length) {
    const rivals = new Set([...first.leaders(considered), ...first.favourites(FAVOURITES)]);
    rivals.delete(offers[0].token);
    return [...rivals].map((token) => first.describe(token, 'passed'));
  }
  const bar = offers.length < considered ? -Infinity : Math.min(...offers.map(({ sum }) => sum));
  return rows.flatMap((choices, row) =>
    choices
      .favourites(FAVOURITES)
      .filter((token) => choices.scores[token] === -Infinity)
      .filter((token) => live[row].sum + choices.logProbability(token) > bar)
      .map((token) => choices.describe(token, 'removed')),
  );
}

function reasonToStop(
  { settings, maxNewTokens }: Plan,
  length: number,
  live: readonly Beam[],
  finished: readonly Hypothesis[],
): Stop | undefined {
  if (live.length === 0) return { reason: length === maxNewTokens ? 'length' : 'ended' };
  if (finished.length < settings.num_beams) return undefined;
  const { early_stopping, length_penalty } = settings;
  if (early_stopping === true) return { reason: 'full' };
  const hopedLength = early_stopping === 'never' && length_penalty > 0 ? maxNewTokens : length;
  const best = live[0].sum / hopedLength ** length_penalty;
  const worst = finished[finished.length - 1].score;
  return best <= worst ? { reason: 'hopeless', best, worst } : undefined;
}

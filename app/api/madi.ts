import { MadiError, wordingOf } from '../../src/errors';
import { currentLink } from '../state/sharing';
import * as sentencePieceCalls from './sentencePieceCalls';
import * as textCalls from './textCalls';

type Call = (...args: never[]) => Promise<unknown>;

function explain(error: unknown): never {
  throw new MadiError(wordingOf(error));
}

/** A call from a module that loads on first use, which keeps it out of the first download. */
export function lazyCall<Name extends string, Calls extends Record<Name, Call>>(
  load: () => Promise<Calls>,
  name: Name,
): Calls[Name] {
  return (async (...args) => (await load().catch(explain))[name](...args)) as Calls[Name];
}

const morphemeCalls = () => import('../morphemes/morphemeCalls');
const corpusCalls = () => import('../corpus/corpusCalls');
const trainCalls = () => import('../train/trainCalls');

const calls = {
  ...textCalls,
  ...sentencePieceCalls,
  loadTokenizer: lazyCall(() => import('../tokenizers/tokenizerCalls'), 'loadTokenizer'),
  generate: lazyCall(() => import('../decode/decodeCalls'), 'generate'),
  logProbability: lazyCall(() => import('../decode/decodeCalls'), 'logProbability'),
  loadModel: lazyCall(() => import('../models/modelCalls'), 'loadModel'),
  lattice: lazyCall(morphemeCalls, 'lattice'),
  readings: lazyCall(morphemeCalls, 'readings'),
  setUserWords: lazyCall(morphemeCalls, 'setUserWords'),
  userWords: lazyCall(morphemeCalls, 'userWords'),
  train: lazyCall(trainCalls, 'train'),
  learnCodes: lazyCall(trainCalls, 'learnCodes'),
  exportCodes: lazyCall(trainCalls, 'exportCodes'),
  applyCodes: lazyCall(trainCalls, 'applyCodes'),
  undoCodes: lazyCall(trainCalls, 'undoCodes'),
  measure: lazyCall(corpusCalls, 'measure'),
  study: lazyCall(corpusCalls, 'study'),
  link: currentLink,
} satisfies Record<string, Call>;

/** `window.madi`. Each call waits for `ready`, since saved work such as user words affects it. */
export function madi(ready: Promise<void>): typeof calls {
  const waiting = Object.entries<Call>(calls).map(([name, call]) => [
    name,
    (...args: never[]) => ready.then(() => call(...args)),
  ]);
  return Object.fromEntries(waiting);
}

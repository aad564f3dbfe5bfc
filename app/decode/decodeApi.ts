/** What the model worker does for the Decode room and for the console. */
import { LRUCache } from 'lru-cache';
import { distributionAfter } from '../../src/decoding/distribution';
import { type Options, readGenerationConfig } from '../../src/decoding/options';
import { plan, type Request } from '../../src/decoding/plan';
import { pythonSnippet } from '../../src/decoding/python';
import { logProbability, scoreContinuation } from '../../src/decoding/scoring';
import { generate, search } from '../../src/decoding/search';
import { spell } from '../../src/decoding/spelling';
import type { Trace } from '../../src/decoding/types';
import { waysToWrite } from '../../src/decoding/words';
import { readTable, type TableModel, tableModel } from '../../src/models/table';
import type { LanguageModel } from '../../src/models/types';

/** A loaded model's name, or a table, which is small enough to travel with each request. */
export type ModelSource = string | TableModel;

export interface ModelFacts {
  readonly defaults: Options;
  /** Settings in the model's `generation_config.json` that Madi does not apply. */
  readonly lacking: readonly string[];
  readonly isEncoderDecoder: boolean;
}

/** Takes a trace with only the steps not sent before, and says whether more is wanted. */
export type TraceReceiver = (part: Trace) => Promise<boolean> | boolean;

const REPORT_EVERY_MS = 120;

/** Few enough for the page to unpack without a stutter. */
const STEPS_PER_MESSAGE = 48;

export function decodeApi(getModel: (name: string) => Promise<LanguageModel>) {
  const tables = new LRUCache<string, LanguageModel>({
    max: 8,
    memoMethod: (definition) => tableModel(JSON.parse(definition)),
  });
  const modelOf = async (source: ModelSource) =>
    typeof source === 'string' ? getModel(source) : tables.memo(JSON.stringify(source));
  const planOf = async (source: ModelSource, request: Request) =>
    plan(await modelOf(source), request);

  return {
    generate: async (source: ModelSource, request: Request) =>
      generate(await modelOf(source), request),

    logProbability: async (source: ModelSource, text: string) =>
      logProbability(await modelOf(source), text),

    async modelFacts(source: ModelSource): Promise<ModelFacts> {
      const { generationConfig, isEncoderDecoder } = await modelOf(source);
      return { ...readGenerationConfig(generationConfig), isEncoderDecoder };
    },

    /** Returns the last part of the trace. A slow or long search sends earlier parts to `receive`. */
    async trace(source: ModelSource, request: Request, receive: TraceReceiver) {
      let sent = 0;
      let sentAt = performance.now();
      async function send(soFar: Trace): Promise<void> {
        const steps = soFar.steps.slice(sent, sent + STEPS_PER_MESSAGE);
        sent += steps.length;
        if (!(await receive({ ...soFar, steps }))) throw new DOMException('Outdated', 'AbortError');
        sentAt = performance.now();
      }
      const trace = await search(await planOf(source, request), async (soFar) => {
        if (performance.now() - sentAt > REPORT_EVERY_MS) await send(soFar);
      });
      while (trace.steps.length - sent > STEPS_PER_MESSAGE)
        await send({ ...trace, outcome: undefined });
      return { ...trace, steps: trace.steps.slice(sent) };
    },

    distribution: async (
      source: ModelSource,
      request: Request,
      path: readonly number[],
      samples: readonly number[],
    ) => distributionAfter(await planOf(source, request), path, samples),

    continuation: async (source: ModelSource, request: Request, text: string) =>
      scoreContinuation(await planOf(source, request), request, text),

    async spell(source: ModelSource, ids: readonly number[]) {
      const { vocabulary } = await modelOf(source);
      return ids.map((id) => spell(vocabulary, id));
    },

    async readMarks(source: ModelSource, marks: readonly string[]) {
      const { vocabulary } = await modelOf(source);
      return marks.map((mark) => {
        const ids = vocabulary.encode(mark, { specialTokens: false });
        return { mark, isSpecial: ids.some((id) => vocabulary.special(id) === mark) };
      });
    },

    /** The ways to write a word as one token. */
    async singleTokens(source: ModelSource, word: string): Promise<number[]> {
      const ways = waysToWrite((await modelOf(source)).vocabulary, word);
      return ways.filter((ids) => ids.length === 1).flat();
    },

    python: async (source: ModelSource, request: Request, checkpoint: string) =>
      pythonSnippet(
        await planOf(source, request),
        request,
        typeof source === 'string' ? checkpoint : readTable(source),
      ),
  };
}

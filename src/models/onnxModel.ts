/** A `LanguageModel` from ONNX graphs, decoder-only or encoder-decoder. */
import { logSumExp } from '../decoding/scores';
import { MadiError } from '../errors';
import { explain } from './failures';
import { feeder, type Pass, takesTokenMasks } from './feeds';
import type { Config } from './folder';
import type { Graph, Runtime, Tensors } from './graph';
import { KvCache } from './kvCache';
import type { PrefixNode } from './prefixTree';
import { contextLengthOf } from './settings';
import { logitsAt, pickRows } from './tensors';
import type { LanguageModel, Meter, ModelVocabulary } from './types';

type Ids = readonly number[];

interface Parts {
  readonly runtime: Runtime;
  readonly config: Config;
  readonly path: string;
  readonly cacheBytes: number;
  readonly encoder?: Graph;
  readonly first: Graph;
  /** The graph that takes a past. In a merged export it is `first`. */
  readonly later: Graph;
}

/** What holds for one source text. A decoder-only model has one, with no source. */
interface Context {
  readonly source: Ids;
  readonly cache: KvCache;
  /** One row each: the encoder's output and, after a first pass, its keys and values. */
  readonly encoded: Tensors;
  repeated?: { rows: number; tensors: Tensors };
}

/** A pass over whole prefixes gives logits at every position; this many floats fit with ease. */
const MOST_LOGITS = 32_000_000;

export class OnnxModel implements LanguageModel {
  readonly contextLength: number;
  readonly isEncoderDecoder: boolean;
  private passes = 0;
  private context?: Context;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly parts: Parts,
    readonly vocabulary: ModelVocabulary,
    readonly generationConfig: Config,
  ) {
    this.contextLength = contextLengthOf(parts.config);
    this.isEncoderDecoder = parts.encoder !== undefined;
  }

  next(prefixes: readonly Ids[], source?: Ids, meter?: Meter): Promise<Float32Array[]> {
    return this.inTurn(async () => {
      if (prefixes.length === 0) return [];
      const [{ length }] = prefixes;
      this.checkLength(length);
      const before = this.passes;
      const context = await this.contextFor(source);
      const logits = new Map<Ids, Float32Array>();
      const run = async (batch: readonly Ids[], parents: readonly PrefixNode[] = []) => {
        const outputs = await this.decode(context, batch, parents, 1);
        const [rows, positions] = outputs.logits.dims;
        const each = (rows * positions) / batch.length;
        for (const [row, prefix] of batch.entries()) {
          const last = logitsAt(outputs.logits, (row + 1) * each - 1);
          // A view would keep the logits of all the earlier positions in memory.
          logits.set(prefix, each > 1 ? last.slice() : last);
        }
      };

      const known = prefixes.filter((prefix) => context.cache.parentOf(prefix));
      const fresh = prefixes.filter((prefix) => !known.includes(prefix));
      if (known.length > 0) {
        await run(
          known,
          known.flatMap((prefix) => context.cache.parentOf(prefix) ?? []),
        );
      }
      // Many exports take a past only with one new token, so the other prefixes start from nothing.
      const width = Number(this.parts.config.vocab_size) || 2 ** 18;
      const rows = Math.max(1, Math.floor(MOST_LOGITS / (length * width)));
      for (let from = 0; from < fresh.length; from += rows)
        await run(fresh.slice(from, from + rows));
      context.cache.trim();
      if (meter) meter.modelCalls += this.passes - before;
      return prefixes.flatMap((prefix) => logits.get(prefix) ?? []);
    });
  }

  score(ids: Ids, source?: Ids): Promise<Float64Array> {
    return this.inTurn(async () => {
      const given = ids.slice(0, -1);
      if (given.length === 0) return new Float64Array();
      this.checkLength(given.length);
      const context = await this.contextFor(source);
      const { logits } = await this.decode(context, [given], [], given.length);
      context.cache.trim();
      return Float64Array.from(given, (_, position) => {
        const scores = logitsAt(logits, position);
        return scores[ids[position + 1]] - logSumExp(scores);
      });
    });
  }

  dispose(): Promise<void> {
    return this.inTurn(async () => {
      const { encoder, first, later } = this.parts;
      this.context = undefined;
      for (const graph of new Set([encoder, first, later])) await graph?.release();
    });
  }

  /** A session runs one pass at a time, and a pass must find the cache as it left it. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work).catch((error: unknown) => {
      throw explain(this.parts.path, error);
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private checkLength(length: number): void {
    if (length > 0 && length <= this.contextLength) return;
    throw new MadiError({
      ko: `이 모델은 토큰을 1개부터 ${this.contextLength}개까지 읽는데 이 글은 ${length}개입니다.`,
      en: `This model reads from 1 to ${this.contextLength} tokens, and the text has ${length}.`,
    });
  }

  private async contextFor(given: Ids = []): Promise<Context> {
    const { runtime, encoder, first, later, cacheBytes } = this.parts;
    const source = encoder ? given : [];
    const held = this.context?.source;
    const isHeld = held?.length === source.length && held.every((id, at) => id === source[at]);
    if (this.context && isHeld) return this.context;

    const encoded: Tensors = {};
    if (encoder) {
      this.checkLength(source.length);
      const pass = { ids: [source], pastLength: 0, sourceLength: 0, kept: 0, earlier: {} };
      encoded.last_hidden_state = (await this.run(encoder, pass))[encoder.outputNames[0]];
    }
    const takesPast = later.inputs.some(({ name }) => name.startsWith('past_key_values'));
    const growing = first.outputNames.filter((name) => takesPast && isGrowing(name));
    this.context = {
      source: [...source],
      encoded,
      cache: new KvCache(runtime, growing, takesTokenMasks(later), cacheBytes),
    };
    return this.context;
  }

  /** Runs the last token of each prefix on its parent's past or, with no parents, all its tokens. */
  private async decode(
    context: Context,
    prefixes: readonly Ids[],
    parents: readonly PrefixNode[],
    kept: number,
  ): Promise<Tensors> {
    const { runtime, first, later } = this.parts;
    const past = parents.length > 0 ? context.cache.gather(parents) : undefined;
    const pastLength = past ? prefixes[0].length - 1 : 0;
    const encoded = this.repeat(context, prefixes.length);
    const outputs = await this.run(past ? later : first, {
      ids: prefixes.map((prefix) => prefix.slice(pastLength)),
      pastLength,
      sourceLength: context.source.length,
      kept,
      earlier: past
        ? { ...encoded, ...past.tensors }
        : { last_hidden_state: encoded.last_hidden_state },
      masks: past?.shared?.masks,
    });
    context.cache.store(prefixes, outputs, past);
    // Passes with a past give only placeholders for the source's keys and values.
    for (const name of first.outputNames) {
      if (!name.includes('.encoder.') || name in context.encoded) continue;
      context.encoded[name] = pickRows(runtime, outputs[name], [0]);
      context.repeated = undefined;
    }
    return outputs;
  }

  private repeat(context: Context, rows: number): Tensors {
    if (context.repeated?.rows !== rows) {
      const entries = Object.entries(context.encoded).map(([name, tensor]) => [
        name,
        pickRows(this.parts.runtime, tensor, Array(rows).fill(0)),
      ]);
      context.repeated = { rows, tensors: Object.fromEntries(entries) };
    }
    return context.repeated.tensors;
  }

  private run(graph: Graph, pass: Pass): Promise<Tensors> {
    this.passes++;
    return graph.run(feeder(this.parts.runtime, this.parts.config, pass));
  }
}

const isGrowing = (name: string) => name.startsWith('present.') && !name.includes('.encoder.');

/** A language model small enough to check by hand: the next word depends on the last word alone. */
import { MadiError } from '../errors';
import { toUtf8 } from '../utf8';
import type { LanguageModel } from './types';

export interface TableModel {
  /** For each word, the weights of the words that may follow it. A row is scaled to sum to 1. */
  readonly table: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly eos?: string;
}

export const TABLE_START = '<s>';
export const TABLE_END = '</s>';
const UNKNOWN = '<unk>';

const CONTEXT_LENGTH = 8192;

export interface Table {
  /** By id: the end token, the start token, the unknown word, then the table's words as written. */
  readonly words: readonly string[];
  /** By id, the probability of each id that may follow. */
  readonly rows: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

const [END_ID, START_ID, UNKNOWN_ID] = [0, 1, 2];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const refuse = (ko: string, en: string) => new MadiError({ ko, en });

export function readTable(definition: unknown): Table {
  if (!isRecord(definition) || !isRecord(definition.table)) {
    throw refuse(
      'table은 { 낱말: { 다음 낱말: 확률 } } 꼴이어야 합니다.',
      'table must have the form { word: { nextWord: probability } }.',
    );
  }
  const end = definition.eos ?? TABLE_END;
  if (typeof end !== 'string' || [TABLE_START, UNKNOWN].includes(end)) {
    throw refuse('eos는 </s> 같은 낱말 하나여야 합니다.', 'eos must be a word such as </s>.');
  }
  const ids = new Map<string, number>();
  const idOf = (written: string): number => {
    const word = written.trim().normalize('NFC');
    if (!/^\S+$/.test(word)) {
      throw refuse(
        `표의 “${written}” 자리에는 띄어쓰기 없는 낱말 하나를 적어야 합니다.`,
        `“${written}” in the table must be one word, without spaces.`,
      );
    }
    if (!ids.has(word)) ids.set(word, ids.size);
    return ids.get(word) as number;
  };
  for (const word of [end, TABLE_START, UNKNOWN]) idOf(word);

  const rows = new Map<number, Map<number, number>>();
  for (const [word, row] of Object.entries(definition.table)) {
    const id = idOf(word);
    const entries = isRecord(row) ? Object.entries(row) : undefined;
    if (entries?.length === 0) continue;
    const weights = entries?.map(([, w]) => (typeof w === 'number' && w >= 0 ? w : Number.NaN));
    const total = weights?.reduce((sum, weight) => sum + weight, 0) ?? 0;
    if (!entries || !weights || !(total > 0 && total < Infinity)) {
      throw refuse(
        `표의 “${word}” 행에는 0 이상의 수만 쓸 수 있고, 그중 하나는 0보다 커야 합니다.`,
        `The table's row “${word}” must hold numbers that are 0 or more, at least one above 0.`,
      );
    }
    rows.set(id, new Map(entries.map(([next], at) => [idOf(next), weights[at] / total])));
  }
  return { words: [...ids.keys()], rows };
}

export function tableModel(definition: unknown): LanguageModel {
  const { words, rows } = readTable(definition);
  const ids = new Map(words.map((word, id) => [word, id]));
  const ending = new Map([[END_ID, 1]]);
  const rowOf = (id: number) => rows.get(id) ?? ending;
  const special = (id: number) => (id <= UNKNOWN_ID ? words[id] : undefined);
  const prepare = (text: string) => text.normalize('NFC');

  return {
    vocabulary: {
      prepare,
      encode: (text) =>
        (prepare(text).match(/\S+/g) ?? []).map((word) => ids.get(word) ?? UNKNOWN_ID),
      decode: (tokens) => tokens.flatMap((id) => (special(id) ? [] : words[id])).join(' '),
      bytes: (id) => toUtf8(` ${words[id]}`),
      special,
    },
    contextLength: CONTEXT_LENGTH,
    isEncoderDecoder: false,
    generationConfig: { bos_token_id: START_ID, eos_token_id: END_ID },
    async next(prefixes, _source, meter) {
      if (meter) meter.modelCalls++;
      return prefixes.map((prefix) => {
        const logits = new Float32Array(words.length).fill(-Infinity);
        for (const [id, share] of rowOf(prefix[prefix.length - 1])) logits[id] = Math.log(share);
        return logits;
      });
    },
    async score(tokens) {
      return Float64Array.from(tokens.slice(1), (id, at) => {
        // Without a row for the start token, the first word is taken as given.
        if (tokens[at] === START_ID && !rows.has(START_ID)) return 0;
        return Math.log(rowOf(tokens[at]).get(id) ?? 0);
      });
    },
    async dispose() {},
  };
}

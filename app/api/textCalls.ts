import * as v from 'valibot';
import type { Morpheme, ParsedMorpheme } from '../../src/morphology/types';
import type { Token } from '../../src/tokenizers/types';
import { fromColumns } from '../workers/columns';
import { textWorker } from '../workers/text';
import { argument, nameArgument, textArgument } from './arguments';

const idsSchema = v.custom<ArrayLike<number>>(
  (ids) =>
    typeof ids === 'object' &&
    ids !== null &&
    'length' in ids &&
    Array.prototype.every.call(ids, Number.isInteger),
  'Expected an array of whole numbers',
);

const checked = (text: string, tokenizer: string): [string, string] => [
  textArgument('text', text),
  nameArgument('tokenizer', tokenizer),
];

export const analyze = async (text: string): Promise<Morpheme[]> =>
  fromColumns(
    await textWorker.call((api) => api.morphemeColumns(textArgument('text', text))),
    ({ surface, tag }, start, end) => ({ surface, tag, start, end }),
  );

export const parse = async (text: string): Promise<ParsedMorpheme[]> =>
  fromColumns(
    await textWorker.call((api) => api.parsedColumns(textArgument('text', text))),
    ({ surface, tag, features, source }, start, end) => ({
      surface,
      tag,
      start,
      end,
      features,
      source,
    }),
  );

export const tokenize = async (text: string, tokenizer: string): Promise<Token[]> =>
  fromColumns(
    await textWorker.call((api) => api.tokenColumns(...checked(text, tokenizer))),
    ({ piece, id, unknown }, start, end) => ({ piece, id, start, end, unknown }),
  );

export const encode = (text: string, tokenizer: string): Promise<Int32Array> =>
  textWorker.call((api) => api.encode(...checked(text, tokenizer)));

export const normalize = (text: string, tokenizer: string): Promise<string> =>
  textWorker.call((api) => api.normalize(...checked(text, tokenizer)));

export const decode = (ids: ArrayLike<number>, tokenizer: string): Promise<string> =>
  textWorker.call((api) =>
    api.decode(argument('ids', idsSchema, ids), nameArgument('tokenizer', tokenizer)),
  );

/** OpenAI's byte-level encodings. The tables and the patterns for words come from `gpt-tokenizer`. */

import {
  CL100K_TOKEN_SPLIT_REGEX,
  O200K_TOKEN_SPLIT_REGEX,
} from 'gpt-tokenizer/encodingParams/constants';
import { fromUtf8 } from '../../utf8';
import { byteMerger } from './byteMerger';
import { labelBytes } from './bytes';
import { addedTokenFinder } from './json/addedTokens';
import type { TiktokenName } from './names';
import type { Imported } from './types';

// The special tokens are tiktoken's. The library's own lists are longer, and differ in their ids.
const ENCODINGS = {
  o200k_base: {
    pattern: O200K_TOKEN_SPLIT_REGEX,
    special: { '<|endoftext|>': 199999, '<|endofprompt|>': 200018 },
  },
  cl100k_base: {
    pattern: CL100K_TOKEN_SPLIT_REGEX,
    special: {
      '<|endoftext|>': 100257,
      '<|fim_prefix|>': 100258,
      '<|fim_middle|>': 100259,
      '<|fim_suffix|>': 100260,
      '<|endofprompt|>': 100276,
    },
  },
};

function bytesOf(letters: string): Uint8Array {
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** `table` is a `.tiktoken` file: one token a line, in base64, in order of rank. */
export function readTiktoken(name: TiktokenName, table: Uint8Array): Imported {
  const { pattern, special } = ENCODINGS[name];
  const lines = fromUtf8(table).trimEnd().split('\n');
  const tokens = lines.map((line) => atob(line.slice(0, line.indexOf(' '))));
  const merge = byteMerger(tokens, pattern);
  const added = Object.entries(special).map(([content, id]) => ({ content, id, special: true }));
  for (const { content, id } of added) tokens[id] = content;
  const findAdded = addedTokenFinder(added);

  const labels = new Map<number, string>();
  function label(id: number): string {
    const known = labels.get(id) ?? labelBytes(bytesOf(tokens[id] ?? ''));
    labels.set(id, known);
    return known;
  }

  return {
    size: tokens.length,
    unknownId: -1,
    ends: { before: [], after: [] },
    piece: (id) => (tokens[id] === undefined ? undefined : label(id)),
    label,
    scan(whole, specialAsText, emit) {
      for (const { text: section, id } of findAdded({ text: whole, at: 0 }, specialAsText)) {
        const { text, at } = section;
        if (id !== undefined) emit(id, at, at + text.length);
        else merge(text, (token, start, end) => emit(token, at + start, at + end));
      }
    },
    decode: (ids) => fromUtf8(bytesOf(ids.map((id) => tokens[id]).join(''))),
  };
}

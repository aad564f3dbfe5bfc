/**
 * Reads Hugging Face's tokenizer.json. `@huggingface/tokenizers` supplies the decoders, templates and
 * regular expressions. It keeps no offsets, so the steps that cut and rewrite the text run here, on
 * text that remembers its origin.
 */

import { Tokenizer as Library } from '@huggingface/tokenizers';
import { MadiError } from '../../../errors';
import { exactUtf8, fromUtf8, toUtf8 } from '../../../utf8';
import { fromByteLetters, labelBytes } from '../bytes';
import type { Imported } from '../types';
import { addedTokenFinder } from './addedTokens';
import { type AddedToken, checkFile, type TokenizerFile } from './file';
import { Vocabulary } from './models/vocabulary';
import { wordCutter } from './models/words';
import { createNormalizer, type Normalize } from './normalizers';
import { createPreTokenizer, whole } from './preTokenizers';
import { endOf, startOf } from './traced';

export interface TokenizerJson extends Imported {
  readonly isBpe: boolean;
  isSpecial(id: number): boolean;
  /** The UTF-8 that a token adds in the middle of a text. */
  bytes(id: number): Uint8Array;
}

/** `named` are entries that a model's other files call special, as transformers then treats them. */
export function readTokenizerJson(bytes: Uint8Array, named: readonly string[] = []): TokenizerJson {
  try {
    return build(checkFile(JSON.parse(new TextDecoder().decode(bytes))), named);
  } catch (cause) {
    if (cause instanceof MadiError) throw cause;
    const detail = cause instanceof Error ? cause.message : cause;
    throw new MadiError(
      {
        ko: `tokenizer.json을 읽을 수 없습니다. 손상되었거나 다른 종류의 파일입니다(${detail}). 모델 폴더의 tokenizer.json을 다시 받아 보세요.`,
        en: `This is not a readable tokenizer.json: it is damaged or another kind of file (${detail}). Take tokenizer.json from the model's folder again.`,
      },
      { cause },
    );
  }
}

function build(file: TokenizerFile, named: readonly string[]): TokenizerJson {
  const { model: config, post_processor, decoder, added_tokens: listed } = file;
  const parts = { post_processor, decoder, normalizer: null, pre_tokenizer: null };
  const library = new Library({ ...parts, model: { vocab: {} }, added_tokens: [] }, {});
  const vocabulary = new Vocabulary(config);
  const unlisted = named
    .filter((content) => !listed.some((token) => token.content === content))
    .map((content) => ({ id: vocabulary.ids.get(content) ?? -1, content, special: true }));
  const added: AddedToken[] = [...listed, ...unlisted.filter(({ id }) => id >= 0)];
  const pieces = vocabulary.pieces.slice();
  for (const token of added) pieces[token.id] = token.content;
  const special = new Set(added.filter((token) => token.special).map((token) => token.id));

  const normalize: Normalize = file.normalizer ? createNormalizer(file.normalizer) : (text) => text;
  const preTokenize = file.pre_tokenizer ? createPreTokenizer(file.pre_tokenizer) : whole;
  const findRaw = addedTokenFinder(added.filter((token) => !token.normalized));
  const normalized = added
    .filter((token) => token.normalized)
    .map((token) => ({ ...token, content: normalize({ text: token.content, at: 0 }).text }));
  const findNormalized = addedTokenFinder(normalized);
  const decodedAs = new Map(normalized.map(({ id, content }) => [id, content]));
  const cutWord = wordCutter(vocabulary, config);

  const isByteLevel = /"type":"ByteLevel"/.test(
    JSON.stringify([decoder, file.pre_tokenizer, file.normalizer]),
  );
  const join = (tokens: string[]) => library.decoder?.decode(tokens) ?? tokens.join(' ');

  /** Defined where the vocabulary spells bytes rather than text. */
  function rawBytes(piece: string): Uint8Array | undefined {
    if (isByteLevel) return fromByteLetters(piece) ?? toUtf8(piece);
    const byte = config.byte_fallback && /^<0x([0-9A-F]{2})>$/.exec(piece);
    return byte ? Uint8Array.of(Number.parseInt(byte[1], 16)) : undefined;
  }

  const TEXT = '\0';
  const template = library.post_processor?.post_process([TEXT], null, true).tokens ?? [TEXT];
  const templateIds = template.map((piece) => pieces.lastIndexOf(piece));

  return {
    size: pieces.length,
    unknownId: isByteLevel ? -1 : (vocabulary.unknownId ?? -1),
    isBpe: config.merges !== undefined,
    ends: {
      before: templateIds.slice(0, template.indexOf(TEXT)),
      after: templateIds.slice(template.indexOf(TEXT) + 1),
    },
    piece: (id) => pieces[id],
    isSpecial: (id) => special.has(id),
    label(id) {
      const piece = pieces[id] ?? '';
      const bytes = rawBytes(piece);
      return bytes ? labelBytes(bytes) : piece;
    },
    bytes(id) {
      const piece = pieces[id];
      if (piece === undefined) return new Uint8Array();
      // Decoders treat a text's first and last token differently, so the piece goes between two.
      return (
        rawBytes(piece) ?? toUtf8(join(['a', piece, 'a']).slice(1, 1 - join(['a', 'a']).length))
      );
    },
    scan(text, specialAsText, emit) {
      const sections = findRaw({ text, at: 0 }, specialAsText).flatMap((section) =>
        section.id === undefined ? findNormalized(normalize(section.text), specialAsText) : section,
      );
      for (const { text: section, id } of sections) {
        if (id !== undefined) {
          emit(id, startOf(section, 0), endOf(section, section.text.length - 1));
          continue;
        }
        preTokenize(section, (word) => {
          const tokens = cutWord(word.text);
          for (let at = 0; at < tokens.length; at += 3) {
            emit(tokens[at], startOf(word, tokens[at + 1]), endOf(word, tokens[at + 2] - 1));
          }
        });
      }
    },
    // Bytes are joined here, since the library loses U+FEFF and an added token's own letters.
    decode(ids) {
      const parts: (string | number[])[] = [];
      for (const piece of ids.flatMap((id) => decodedAs.get(id) ?? pieces[id] ?? [])) {
        const bytes = rawBytes(piece);
        const last = parts.at(-1);
        if (bytes && Array.isArray(last)) last.push(...bytes);
        else parts.push(bytes ? [...bytes] : piece);
      }
      if (isByteLevel) return fromUtf8(Uint8Array.from((parts[0] ?? []) as number[]));
      return join(parts.map((part) => (typeof part === 'string' ? part : fallbackText(part))));
    },
  };
}

/** As in Rust, one broken character turns its whole run of byte tokens into U+FFFD. */
const fallbackText = (bytes: readonly number[]): string =>
  exactUtf8(Uint8Array.from(bytes)) ?? '\ufffd'.repeat(bytes.length);

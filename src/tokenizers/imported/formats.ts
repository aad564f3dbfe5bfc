/** From the bytes of a stored or imported file to a tokenizer. */
import { MadiError } from '../../errors';
import type { Analyzer } from '../../morphology/types';
import { type Codes, readCodes, readStoredCodes } from '../../training/subwordNmt/codes';
import { codesTokenizer } from '../../training/subwordNmt/tokenizer';
import { BUILDERS } from '../registry';
import { PieceType, type SentencePieceModel } from '../sentencepiece/model';
import { readModel } from '../sentencepiece/modelFile';
import { sentencePieceTokenizer } from '../sentencepiece/tokenizer';
import { needsAnalyzer, type Strategy } from '../strategies';
import type { Tokenizer } from '../types';
import type { Flag, TiktokenName } from './names';
import { readPaperVocabulary } from './paper';
import { importedTokenizer, withEnds } from './tokenizer';
import type { Imported } from './types';

/** Browser storage holds these names. A strategy's name means one of the paper's `tok.vocab` files. */
export type Format =
  | 'tokenizer.json'
  | 'sentencepiece'
  | 'codes'
  | 'trained'
  | 'morpheme-aware'
  | 'trained-codes'
  | TiktokenName
  | Strategy;

/** What the Train room makes, and what can be exported again. */
export type Trained = { model: SentencePieceModel; morphemeAware: boolean } | { codes: Codes };

/** Reading a file is slow, so one reading serves every choice of flags. */
export type Opener = (
  flags: readonly Flag[],
  analyzer: () => Promise<Analyzer>,
) => Promise<Tokenizer>;

function readUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new MadiError({
      ko: '토크나이저 파일이 아니거나 UTF-8로 저장되지 않은 파일입니다. tokenizer.json, SentencePiece .model, subword-nmt codes 파일을 UTF-8로 넣어 주세요.',
      en: 'This is not a tokenizer file, or it is not saved as UTF-8. Give a tokenizer.json, a SentencePiece .model or a subword-nmt codes file, in UTF-8.',
    });
  }
}

/** By content, since files get renamed. */
export function detectFormat(bytes: Uint8Array): Format {
  // A .model opens with its first piece: field 1, a length, and within it field 1 and a shorter one.
  if (bytes[0] === 0x0a && bytes[2] === 0x0a && bytes[3] + 2 <= bytes[1]) return 'sentencepiece';
  const head = readUtf8(bytes).trimStart().slice(0, 4000);
  if (!head) {
    throw new MadiError({
      ko: '빈 파일입니다. 토크나이저 파일을 다시 받거나 다시 저장해 주세요.',
      en: 'The file is empty. Download or save the tokenizer again.',
    });
  }
  if (/^\{\s*"/.test(head)) return 'tokenizer.json';
  const lines = head.split(/[\r\n]+/, 20).slice(0, -1);
  if (head.startsWith('version https://git-lfs')) {
    throw new MadiError({
      ko: '파일 대신 Git LFS 포인터입니다. git lfs pull로 실제 파일을 받아 주세요.',
      en: 'This is a Git LFS pointer, not the file itself. Fetch the file with "git lfs pull".',
    });
  }
  // A list of pieces and numbers would otherwise pass for codes.
  const isList = lines.length > 1 && lines.every((line) => /\s-?[\d.e-]+$/.test(line));
  const isPair = /^[^ \r\n]+ +[^ \r\n]+ *$/m.test(lines[0] ?? head);
  if (head.startsWith('#version') || (isPair && !isList)) return 'codes';
  const opening = head.slice(0, 24).toWellFormed();
  throw new MadiError({
    ko: `토크나이저 파일이 아닙니다(첫머리: “${opening}”). tokenizer.json, SentencePiece .model, subword-nmt codes 파일 가운데 하나를 넣어 주세요. 어휘 목록(.vocab, vocab.txt)만으로는 글을 자를 수 없습니다.`,
    en: `This is not a tokenizer file: it begins “${opening}”. Give a tokenizer.json, a SentencePiece .model or a subword-nmt codes file. A list of pieces (.vocab, vocab.txt) does not say how to cut a text.`,
  });
}

export function readTrained(format: Format, bytes: Uint8Array): Trained | undefined {
  switch (format) {
    case 'sentencepiece':
    case 'trained':
    case 'morpheme-aware':
      return { model: readModel(bytes), morphemeAware: format === 'morpheme-aware' };
    case 'codes':
      return { codes: readCodes(readUtf8(bytes)) };
    // A codes file would lose the characters that never merged.
    case 'trained-codes':
      return { codes: readStoredCodes(readUtf8(bytes)) };
    default:
      return undefined;
  }
}

const importedOpener =
  (imported: Imported): Opener =>
  async (flags) => {
    const tokenizer = importedTokenizer(imported, flags.includes('text'));
    if (!flags.includes('ends')) return tokenizer;
    const { before, after } = imported.ends;
    if (![...before, ...after].includes(-1)) return withEnds(tokenizer, imported.ends);
    throw new MadiError({
      ko: '이 파일이 정한 시작·끝 토큰이 어휘에 없습니다. 시작·끝 토큰 세기(+ends)를 꺼 주세요.',
      en: 'The start or end token that this file names is not in its vocabulary. Turn off counting them (+ends).',
    });
  };

function sentencePieceOpener(model: SentencePieceModel, format: Format): Opener {
  const { bos_piece, eos_piece } = model.trainer_spec;
  const control = (name: string) =>
    model.pieces.flatMap(({ piece, type }, id) =>
      piece === name && type === PieceType.CONTROL ? id : [],
    );
  return async (flags, analyzer) => {
    const tokenizer = sentencePieceTokenizer(model, {
      analyzer:
        format === 'morpheme-aware' || flags.includes('morphemes') ? await analyzer() : undefined,
      textAsGiven: format !== 'sentencepiece',
    });
    if (!flags.includes('ends')) return tokenizer;
    return withEnds(tokenizer, { before: control(bos_piece), after: control(eos_piece) });
  };
}

/** The two libraries load only for their own formats. */
export async function readFormat(format: Format, bytes: Uint8Array): Promise<Opener> {
  if (format === 'tokenizer.json') {
    return importedOpener((await import('./json/tokenizerJson')).readTokenizerJson(bytes));
  }
  if (format === 'o200k_base' || format === 'cl100k_base') {
    return importedOpener((await import('./tiktoken')).readTiktoken(format, bytes));
  }
  const trained = readTrained(format, bytes);
  if (trained && 'model' in trained) return sentencePieceOpener(trained.model, format);
  if (trained) return async () => codesTokenizer(trained.codes);
  const strategy = format as Strategy;
  const pieces = readPaperVocabulary(readUtf8(bytes), strategy);
  return async (_, analyzer) =>
    BUILDERS[strategy](pieces, (needsAnalyzer(strategy) && (await analyzer())) as Analyzer)();
}

/** What the page shows of a stored tokenizer, computed in the text worker. */
import { MadiError } from '../../../src/errors';
import { PieceType } from '../../../src/tokenizers/sentencepiece/model';
import * as apply from '../../../src/training/subwordNmt/apply';
import { type Codes, writeCodes } from '../../../src/training/subwordNmt/codes';
import { readStored } from '../../tokenizers/stored';
import { tokenizers } from '../../workers/engine';
import { piecesOf } from '../bestCuts';

const PIECES_SHOWN = 24;

export async function preview({ name, sentence }: { name: string; sentence: string }) {
  return piecesOf(sentence, await tokenizers.get(name));
}

/** Both ends of the list of what was learned, single characters aside. */
export async function learned({ name }: { name: string }) {
  const stored = await readStored(name);
  const all = !stored
    ? []
    : 'codes' in stored
      ? stored.codes.merges.map((merge) => merge.join(''))
      : stored.model.pieces
          .filter(({ type }) => type === PieceType.NORMAL)
          .map(({ piece }) => piece);
  const longer = all.filter((piece) => [...piece].length > 1);
  const listed = longer.length > 0 ? longer : all;
  return {
    first: listed.slice(0, PIECES_SHOWN),
    last: listed.slice(PIECES_SHOWN).slice(-PIECES_SHOWN),
  };
}

async function codesOf(name: string): Promise<Codes> {
  const stored = await readStored(name);
  if (stored && 'codes' in stored) return stored.codes;
  throw new MadiError({
    ko: `tokenizer “${name}”은(는) 이 브라우저에 있는 subword-nmt codes가 아닙니다.`,
    en: `The tokenizer “${name}” is not a set of subword-nmt codes in this browser.`,
  });
}

export const codesFile = async ({ name }: { name: string }): Promise<string> =>
  writeCodes(await codesOf(name));

export const applyCodes = async ({ name, text }: { name: string; text: string }): Promise<string> =>
  apply.applyCodes(text, apply.wordCutter(await codesOf(name)));

export const undoCodes = ({ text }: { text: string }): string => apply.undoCodes(text);

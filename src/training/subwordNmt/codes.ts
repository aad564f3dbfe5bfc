/** The codes file of subword-nmt (Sennrich et al. 2016): one merge a line, best first. */
import * as v from 'valibot';
import { MadiError } from '../../errors';

export const END_OF_WORD = '</w>';

export interface Codes {
  /** In 0.2 `</w>` is part of a word's last character. In 0.1 it is a symbol of its own. */
  readonly version: '0.1' | '0.2';
  readonly merges: readonly (readonly [string, string])[];
  /** The corpus's characters, for codes learned here. A file names only those that merge. */
  readonly alphabet?: readonly string[];
}

export function writeCodes({ version, merges }: Codes): string {
  const header = version === '0.1' ? '' : `#version: ${version}\n`;
  return header + merges.map((merge) => `${merge.join(' ')}\n`).join('');
}

export function readCodes(text: string): Codes {
  let version: Codes['version'] = '0.1';
  const merges: [string, string][] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // Only U+0020 parts symbols: a tab or a no-break space can be one.
    const symbols = line.split(' ').filter(Boolean);
    if (symbols.length === 0) continue;
    if (merges.length === 0 && line.trimStart().startsWith('#version:')) {
      version = readVersion(line);
    } else if (symbols.length === 2) {
      merges.push([symbols[0], symbols[1]]);
    } else {
      throw badLine(index + 1, line);
    }
  }
  if (merges.length === 0) {
    throw new MadiError({
      ko: '이 codes 파일에는 병합이 하나도 없습니다.',
      en: 'This codes file holds no merges.',
    });
  }
  const mentions = (mark: string) => merges.some((merge) => merge.join('').includes(mark));
  if (mentions('Ġ') && !mentions(END_OF_WORD)) {
    throw new MadiError({
      ko: 'subword-nmt의 codes 파일이 아니라 바이트 BPE의 merges.txt입니다. 그 모델의 tokenizer.json을 넣어 주세요.',
      en: "This is a byte-level BPE's merges.txt, not a subword-nmt codes file. Give that model's tokenizer.json.",
    });
  }
  return { version, merges };
}

const storedCodes = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.picklist(['0.1', '0.2']),
    merges: v.array(v.tuple([v.string(), v.string()])),
    alphabet: v.optional(v.array(v.string())),
  }),
);

/** Codes as the browser keeps them after training: as JSON. */
export function readStoredCodes(json: string): Codes {
  const { success, output } = v.safeParse(storedCodes, json);
  if (success) return output;
  throw new MadiError({
    ko: '이 브라우저에 저장된 codes가 손상되었습니다. 지우고 다시 학습해 주세요.',
    en: 'The codes stored in this browser are damaged. Delete them and train again.',
  });
}

function readVersion(line: string): Codes['version'] {
  const version = /^#version:\s*(0\.[12])(?:\.0+)*$/.exec(line.trim())?.[1];
  if (version === '0.1' || version === '0.2') return version;
  throw new MadiError({
    ko: `codes 파일은 0.1판과 0.2판만 읽을 수 있습니다: “${line.slice(0, 40)}”`,
    en: `Only versions 0.1 and 0.2 of the codes file can be read: “${line.slice(0, 40)}”`,
  });
}

const badLine = (number: number, line: string): MadiError =>
  new MadiError({
    ko: `codes 파일의 ${number}번째 줄은 공백으로 나뉜 기호 두 개여야 합니다: “${line.slice(0, 40)}”`,
    en: `Line ${number} of the codes file must be two symbols with a space between: “${line.slice(0, 40)}”`,
  });

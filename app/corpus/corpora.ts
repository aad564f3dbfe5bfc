/** From a corpus as the store names it to something that a worker can read. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import { MadiError, type Wording } from '../../src/errors';
import { textSource } from '../../src/files/read';
import type { Review } from '../../src/files/review';
import type { Choices, Imported } from '../../src/files/types';
import type { Translate } from '../i18n/language';
import { inImporter } from '../importer/worker';
import type { Watch } from '../library/useJob';
import { downloadRemote } from '../network/remote';
import { type Kept, keepCorpus } from './kept/keptCorpora';
import type { CorpusChoice, SampleName } from './state';
import type { Subject } from './work/studies';

const SAMPLE_TITLES: Record<SampleName, Wording> = {
  constitution: { ko: '대한민국 헌법', en: 'The Constitution' },
  news: { ko: '뉴스', en: 'News' },
  chat: { ko: '채팅', en: 'Chat' },
  story: { ko: '동화', en: 'A story' },
  technical: { ko: '기술 문서', en: 'A technical manual' },
  nsmc: { ko: 'NSMC 영화 리뷰', en: 'NSMC film reviews' },
};

export const corpusTitle = (choice: CorpusChoice, t: Translate): string =>
  choice.kind === 'sample' ? t(SAMPLE_TITLES[choice.name]) : choice.name;

export const NSMC = new URL(
  'https://raw.githubusercontent.com/e9t/nsmc/cc0670e872d4ac27bfe36c87456783004b39ef6c/ratings_test.txt',
);

export const NSMC_ID = 'nsmc';

/** Two corpora of this size still leave room in a link. */
const SAVED_BYTES = 500_000;

/** The small imports of this tab, so that the visitor can go back to one. */
export const useTexts = create<{ texts: readonly CorpusChoice[] }>(() => ({ texts: [] }));

export function rememberText(choice: CorpusChoice): void {
  useTexts.setState(({ texts }) => ({ texts: [...new Set([...texts, choice])] }));
}

export async function choiceFor(imported: Imported): Promise<CorpusChoice> {
  const { name, sources, bytes } = imported;
  if (bytes > SAVED_BYTES) return { kind: 'file', name, id: keepCorpus(imported) };
  return { kind: 'text', name, text: await inImporter((api) => api.readText(sources)) };
}

export async function downloadNsmc({ signal, onProgress }: Watch): Promise<void> {
  const blob = await downloadRemote(NSMC.href, {
    signal,
    onProgress: (loaded) => onProgress?.(loaded, 0),
  });
  async function review(choices: Choices): Promise<Review | undefined> {
    let last: Review | undefined;
    const report = proxy((next: Review) => {
      last = next;
    });
    const files = [{ name: 'ratings_test.txt', blob, choices }];
    await inImporter((api) => api.review(files, 'measure', report), signal);
    return last;
  }
  const table: Choices = { format: '\t', skip: 1, column: 1 };
  let result = await review(table);
  if (result?.fault) result = await review({ ...table, quoted: false });
  if (result?.fault) throw new MadiError(result.fault.wording);
  if (result?.imported) keepCorpus(result.imported, NSMC_ID);
}

const texts = new WeakMap<CorpusChoice, Subject>();
let textCount = 0;

/** Undefined for a corpus that this browser does not have. */
export function subjectOf(choice: CorpusChoice, { files }: Kept): Subject | undefined {
  if (choice.kind === 'text') {
    if (!texts.has(choice)) {
      const source = textSource(choice.text);
      texts.set(choice, { key: `text ${textCount++}`, input: [source], bytes: source.blob.size });
    }
    return texts.get(choice);
  }
  if (choice.kind === 'sample' && choice.name !== 'nsmc') {
    return { key: `sample ${choice.name}`, input: { sample: choice.name }, bytes: 0 };
  }
  const id = choice.kind === 'file' ? choice.id : NSMC_ID;
  const imported = files.get(id);
  return imported && { key: `file ${id}`, input: imported.sources, bytes: imported.bytes };
}

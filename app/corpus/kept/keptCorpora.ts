/**
 * Corpus files too large for saved work, which names them by an id. The Corpus and Train rooms share
 * them. This tab holds each at once, and copies it to IndexedDB for later visits.
 */
import { sort } from 'd3-array';
import * as v from 'valibot';
import { create } from 'zustand';
import { ENCODINGS, type Imported, SEPARATORS, type Source } from '../../../src/files/types';
import { EMBEDDED } from '../../state/embedded';
import { notify } from '../../state/notices';
import { randomId } from '../../state/records';
import { openShelf } from '../../state/shelf';

const sourceSchema: v.GenericSchema<Source> = v.object({
  name: v.string(),
  blob: v.blob(),
  encoding: v.picklist(ENCODINGS),
  layout: v.variant('kind', [
    v.object({ kind: v.literal('lines') }),
    v.object({ kind: v.literal('jsonl'), path: v.array(v.string()) }),
    v.object({
      kind: v.literal('table'),
      separator: v.picklist(SEPARATORS),
      quoted: v.boolean(),
      skip: v.number(),
      width: v.number(),
      column: v.number(),
    }),
  ]),
});

const storedSchema: v.GenericSchema<StoredCorpus> = v.object({
  id: v.string(),
  savedAt: v.number(),
  name: v.string(),
  sources: v.array(sourceSchema),
  lines: v.number(),
  bytes: v.number(),
});

interface StoredCorpus extends Imported {
  readonly id: string;
  readonly savedAt: number;
}

interface KeptCorpus extends StoredCorpus {
  readonly storage: 'writing' | 'stored' | 'refused';
}

export interface Kept {
  /** By id, oldest first. */
  readonly files: ReadonlyMap<string, KeptCorpus>;
  /** Until storage has been read, a file that is not here may yet be there. */
  readonly loaded: boolean;
}

export const useKept = create<Kept>(() => ({ files: new Map(), loaded: EMBEDDED }));

const shelf = openShelf('madi-corpora', 'files', storedSchema);

export const isWriting = ({ files }: Kept): boolean =>
  [...files.values()].some(({ storage }) => storage === 'writing');

function hold(corpus: KeptCorpus): void {
  useKept.setState(({ files }) => ({ files: new Map(files).set(corpus.id, corpus) }));
}

/** Takes in what storage has and this tab has not, such as another tab's import. */
async function refresh(): Promise<void> {
  for (const stored of sort(await shelf.list(), ({ savedAt }) => savedAt)) {
    if (!useKept.getState().files.has(stored.id)) hold({ ...stored, storage: 'stored' });
  }
  if (!useKept.getState().loaded) useKept.setState({ loaded: true });
}

if (!EMBEDDED) {
  void refresh();
  addEventListener('focus', refresh);
  addEventListener(
    'beforeunload',
    (event) => isWriting(useKept.getState()) && event.preventDefault(),
  );
}

async function write(corpus: StoredCorpus): Promise<KeptCorpus> {
  if (await shelf.put(corpus.id, corpus)) {
    // From here on the copy is read, so the file on disk may be moved or edited.
    const copy = (await shelf.list()).find(({ id }) => id === corpus.id);
    return { ...(copy ?? corpus), storage: 'stored' };
  }

  notify({
    kind: 'error',
    text: {
      ko: `브라우저 저장 공간이 가득 찼거나 막혀 있어서 말뭉치 “${corpus.name}”은(는) 이 탭을 닫거나 새로 고칠 때까지만 남습니다. 보관한 말뭉치를 지우면 자리가 생깁니다.`,
      en: `The browser's storage is full or blocked, so the corpus “${corpus.name}” lasts only until this tab is closed or reloaded. Deleting a kept corpus makes room.`,
    },
  });
  return { ...corpus, storage: 'refused' };
}

/** Returns its id. It can be used at once, while the copy is still being written. */
export function keepCorpus(imported: Imported, id = randomId()): string {
  const corpus = { ...imported, id, savedAt: Date.now() };
  hold({ ...corpus, storage: EMBEDDED ? 'refused' : 'writing' });
  if (!EMBEDDED) {
    void write(corpus).then((written) => {
      if (useKept.getState().files.has(id)) hold(written);
    });
  }
  return id;
}

export async function removeCorpus(id: string): Promise<void> {
  if (!EMBEDDED) await shelf.remove(id);
  useKept.setState(({ files }) => ({ files: new Map([...files].filter(([key]) => key !== id)) }));
}

/**
 * The tokenizers and models that this browser holds. The page owns the list and mirrors it in
 * IndexedDB; workers ask the page, so everything still works where storage is forbidden.
 */
import * as v from 'valibot';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { notify } from '../state/notices';
import { openShelf } from '../state/shelf';

const entrySchema = v.object({
  kind: v.picklist(['tokenizer', 'model']),
  /** What links and the console call it. It never changes. */
  name: v.string(),
  title: v.string(),
  format: v.string(),
  savedAt: v.number(),
  /** By path. A tokenizer has one. */
  files: v.record(v.string(), v.blob()),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Kind = Entry['kind'];

const shelf = openShelf('madi-library', 'entries', entrySchema);

const keyOf = (kind: Kind, name: string) => `${kind} ${name}`;

interface Library {
  readonly entries: ReadonlyMap<string, Entry>;
  /** False until storage has been read once. */
  readonly loaded: boolean;
}

export const useLibrary = create<Library>(() => ({ entries: new Map(), loaded: false }));

function change(edit: (entries: Map<string, Entry>) => unknown): void {
  const entries = new Map(useLibrary.getState().entries);
  edit(entries);
  useLibrary.setState({ entries });
}

/** Takes in what storage has and this tab has not, such as another tab's work. */
async function refresh(): Promise<void> {
  const unseen = (await shelf.list()).filter(({ kind, name }) => !heldEntry(kind, name));
  if (unseen.length > 0) {
    change((entries) => unseen.map((entry) => entries.set(keyOf(entry.kind, entry.name), entry)));
  }
  if (!useLibrary.getState().loaded) useLibrary.setState({ loaded: true });
}

void refresh();
globalThis.addEventListener?.('focus', refresh);

export const heldEntry = (kind: Kind, name: string, library = useLibrary.getState()) =>
  library.entries.get(keyOf(kind, name));

export async function findEntry(kind: Kind, name: string): Promise<Entry | undefined> {
  if (!heldEntry(kind, name)) await refresh();
  return heldEntry(kind, name);
}

/** Newest first. */
export const useEntries = (kind: Kind): Entry[] =>
  useLibrary(
    useShallow(({ entries }) =>
      [...entries.values()]
        .filter((entry) => entry.kind === kind)
        .sort((a, b) => b.savedAt - a.savedAt),
    ),
  );

async function write(entry: Entry): Promise<void> {
  const key = keyOf(entry.kind, entry.name);
  if (!(await shelf.put(key, entry))) {
    notify({
      text: {
        ko: `브라우저 저장 공간이 가득 찼거나 막혀 있어서 “${entry.title}”은(는) 이 탭을 닫거나 새로 고칠 때까지만 남습니다.`,
        en: `The browser's storage is full or forbidden, so “${entry.title}” lasts only until this tab closes or reloads.`,
      },
    });
  }
  change((entries) => entries.set(key, entry));
}

/** An entry that is there already stays as it is, with the title that the visitor gave it. */
export async function addEntry(entry: Omit<Entry, 'savedAt'>): Promise<void> {
  if (!(await findEntry(entry.kind, entry.name))) await write({ ...entry, savedAt: Date.now() });
}

export async function renameEntry(kind: Kind, name: string, title: string): Promise<void> {
  const entry = heldEntry(kind, name);
  if (entry && title.trim()) await write({ ...entry, title: title.trim() });
}

export async function removeEntry(kind: Kind, name: string): Promise<void> {
  const key = keyOf(kind, name);
  await shelf.remove(key);
  change((entries) => entries.delete(key));
}

/** Lets a worker drop what it has built from an entry. */
function whenRemoved(kind: Kind, name: string): Promise<void> {
  return new Promise((resolve) => {
    const stop = useLibrary.subscribe((library) => {
      if (heldEntry(kind, name, library)) return;
      stop();
      resolve();
    });
  });
}

export const workerCalls = { findEntry, addEntry, whenRemoved };

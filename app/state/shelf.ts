/** Files in IndexedDB, for a page that also holds them itself, so that it works where storage is blocked. */
import { createStore, del, set, values } from 'idb-keyval';
import * as v from 'valibot';

export interface Shelf<Item> {
  /** Leaves out what does not fit the schema. Where storage is blocked it is empty. */
  list(): Promise<Item[]>;
  /** False where storage is full or blocked. */
  put(key: string, item: Item): Promise<boolean>;
  remove(key: string): Promise<void>;
}

/** Blocked storage throws at once, where a full one rejects. */
async function orElse<Result>(use: () => Promise<Result>, fallback: Result): Promise<Result> {
  try {
    return await use();
  } catch {
    return fallback;
  }
}

/** The schema must accept whatever an earlier release stored. */
export function openShelf<Item>(
  database: string,
  name: string,
  schema: v.GenericSchema<Item>,
): Shelf<Item> {
  const store = createStore(database, name);
  return {
    list: async () =>
      (await orElse(() => values<unknown>(store), [])).filter((item) => v.is(schema, item)),
    put: (key, item) => orElse(() => set(key, item, store).then(() => true), false),
    remove: (key) => orElse(() => del(key, store), undefined),
  };
}

import { LRUCache } from 'lru-cache';
import type { LanguageModel } from '../models/types';
import type { Plan } from './plan';

const PROMPTS = 8;

export interface Shelf<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
}

export type Opening = Pick<Plan, 'model' | 'start' | 'source'>;

/**
 * A cache for each model, with a shelf for each of its latest prompts. Sliders come back to the same
 * work again and again, but an earlier prompt seldom does, so memory is not left to fill up with it.
 */
export function promptCache<Value extends object>(
  bounds: LRUCache.OptionsSizeLimit<string, Value, unknown>,
): (opening: Opening) => Shelf<Value> {
  function shelves() {
    const values = new LRUCache(bounds);
    let made = 0;
    return new LRUCache<string, Shelf<Value> & { name: string }>({
      max: PROMPTS,
      memoMethod() {
        const name = `${made++}|`;
        return {
          name,
          get: (key) => values.get(name + key),
          set: (key, value) => values.set(name + key, value),
        };
      },
      dispose({ name }) {
        for (const key of [...values.keys()]) if (key.startsWith(name)) values.delete(key);
      },
    });
  }

  const byModel = new WeakMap<LanguageModel, ReturnType<typeof shelves>>();
  return ({ model, start, source }) => {
    const held = byModel.get(model) ?? shelves();
    byModel.set(model, held);
    return held.memo(`${source}|${start}`);
  };
}

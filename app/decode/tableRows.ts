import type { TableModel } from '../../src/models/table';
import type { TableRow } from './state';

const cleanWord = (typed: string): string => typed.trim().normalize('NFC');

/** Leaves out what is still being typed. A word that is listed twice has its weights added. */
export function tableOf(rows: readonly TableRow[]): TableModel {
  const table = new Map<string, Map<string, number>>();
  for (const row of rows) {
    for (const { word, weight } of row.next) {
      const [from, to] = [cleanWord(row.word), cleanWord(word)];
      if (!from || !to || weight === 0) continue;
      const next = table.get(from) ?? new Map<string, number>();
      table.set(from, next.set(to, (next.get(to) ?? 0) + weight));
    }
  }
  return {
    table: Object.fromEntries([...table].map(([word, next]) => [word, Object.fromEntries(next)])),
  };
}

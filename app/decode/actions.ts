/** Changes to the room's state that touch more than one field. */
import type { Options } from '../../src/decoding/options';
import { DEFAULT_MODEL, TABLE_MODEL } from '../models/choice';
import { samePlace } from '../models/names';
import { branchWork } from '../state/saving';
import { offerWayBack } from '../state/sharing';
import { updatePart, useWork } from '../state/store';
import { CLASSIC_TABLE, EXAMPLES, type Example } from './samples';
import type { DecodeState, TableRow } from './state';

const current = (): DecodeState => useWork.getState().decode;

export const update = (fields: Partial<DecodeState>): void => updatePart('decode', fields);

export const usesTable = ({ model }: DecodeState): boolean => model.name === TABLE_MODEL;

export const sideOf = ({ side, settings }: DecodeState): number =>
  Math.min(side, settings.length - 1);

/** An option set to `undefined` goes back to the model's default. */
const merged = (options: Options, changes: Options): Options =>
  Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, v]) => v !== undefined));

export function replaceOptions(options: Options): void {
  update({ settings: current().settings.with(sideOf(current()), options) });
}

export function changeOptions(changes: Options): void {
  replaceOptions(merged(current().settings[sideOf(current())], changes));
}

/** A forced branch makes no sense after another prompt. */
export function changePrompt(prompt: string): void {
  const { table } = current();
  update({ ...(usesTable(current()) ? { table: { ...table, prompt } } : { prompt }), forced: [] });
}

export function changeTable(rows: TableRow[]): void {
  update({ table: { ...current().table, rows }, forced: [] });
}

/** A row with no next word left is removed. */
export function changeTableRow(index: number, row: TableRow): void {
  const { rows } = current().table;
  changeTable(row.next.length > 0 ? rows.with(index, row) : rows.toSpliced(index, 1));
}

/** Token ids mean other things to another model. */
const WITHOUT_IDS: Options = {
  eos_token_id: undefined,
  forced_bos_token_id: undefined,
  forced_eos_token_id: undefined,
  bad_words_ids: undefined,
};

/** Fetching the model that a link names, in any precision, leaves the link's branch as it is. */
export function changeModel(model: DecodeState['model']): void {
  const { settings, forced, model: before } = current();
  const same = samePlace(model.name, before.name);
  update({
    model,
    forced: same && model.chat === before.chat ? forced : [],
    settings: same ? settings : settings.map((o) => merged(o, WITHOUT_IDS)),
  });
}

export function force(path: readonly number[]): void {
  update({ forced: [...path], step: Math.max(1, path.length), fork: 0 });
}

function overwritesOwnText({ onTable }: Example): boolean {
  const { prompt, table, continuation } = current();
  const isOwn = (text: string, field: 'prompt' | 'continuation') =>
    text.trim() !== '' && !EXAMPLES.some((example) => example[field] === text);
  return (
    isOwn(continuation, 'continuation') ||
    (onTable ? JSON.stringify(table) !== JSON.stringify(CLASSIC_TABLE) : isOwn(prompt, 'prompt'))
  );
}

/** What the visitor wrote stays under Saved work, and one click away. */
export async function showExample(example: Example): Promise<void> {
  if (overwritesOwnText(example)) {
    const goBack = await branchWork(useWork.getState());
    offerWayBack({ ko: '예제를 열었습니다.', en: 'The example is open.' }, goBack);
  }
  const { onTable, prompt, options, versus, continuation = '' } = example;
  update({
    ...(onTable
      ? { model: { ...DEFAULT_MODEL, name: TABLE_MODEL }, table: { ...CLASSIC_TABLE, prompt } }
      : { model: DEFAULT_MODEL, prompt }),
    settings: versus ? [options, versus] : [options],
    side: 0,
    forced: [],
    step: 1,
    fork: 0,
    hideLater: false,
    continuation,
  });
}

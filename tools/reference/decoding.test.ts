import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plan, type Request } from '../../src/decoding/plan';
import { pythonSnippet } from '../../src/decoding/python';
import { generate } from '../../src/decoding/search';
import { agrees, type Case, type Result, randomCases, run } from '../../src/decoding/testing/cases';
import { CLASSIC } from '../../src/decoding/testing/models';
import { readTable, tableModel } from '../../src/models/table';
import { loadFromDisk } from '../../src/models/testing/onDisk';
import type { LanguageModel } from '../../src/models/types';
import { PYTHON, python } from './support';

const folders = python<Record<string, string>>('tiny_models', null);
const models: Record<string, LanguageModel> = {};
for (const [name, folder] of Object.entries(folders)) models[name] = await loadFromDisk(folder);

/** Where every token is banned Madi says so, while transformers emits id 0 or throws. */
async function compare(cases: Case[]) {
  const ours = [];
  for (const each of cases) ours.push({ each, ...(await run(models[each.model], each)) });
  const possible = ours.filter(({ stop }) => stop.reason !== 'banned');
  const questions = possible.map(({ each, draws }) => ({ ...each, draws }));
  const theirs = python<Result[]>('decoding', questions);
  return possible.map((our, index) => {
    // With no beam left alive, transformers may go on for a step with only its filler rows.
    const ranDry = our.strategy.startsWith('beam') && our.stop.reason === 'ended';
    return { ...our, expected: { ...theirs[index], ...(ranDry && { steps: our.result.steps }) } };
  });
}

test('tokens, beam scores, step counts and filtered distributions equal those of generate()', async () => {
  const compared = await compare(randomCases(Object.keys(models), 900, 1));
  const differing = compared.filter(({ result, expected }) => !agrees(result, expected));
  expect(differing.map(({ draws, ...rest }) => JSON.stringify(rest))).toEqual([]);

  const count = (kind: string) =>
    compared.filter(({ strategy, stop }) => strategy === kind || stop.reason === kind).length;
  expect(count('greedy') + count('beam')).toBeGreaterThanOrEqual(500);
  for (const kind of ['sample', 'beam-sample', 'ended', 'length', 'full', 'hopeless']) {
    expect(count(kind), kind).toBeGreaterThan(20);
  }
});

test.runIf(process.env.MADI_WRITE_FIXTURES)('writes the fixture of the unit tests', async () => {
  const compared = await compare(randomCases(['llama', 'bart'], 60, 2));
  const lines = compared.map(({ each, expected }) => JSON.stringify({ ...each, expected }));
  writeFileSync('src/decoding/fixtures/generate.json', `[\n${lines.join(',\n')}\n]\n`);
});

test('the Python snippet prints what Madi generated', async () => {
  const restored = '.cache/models/madi-checkpoint';
  execFileSync(PYTHON, ['-m', 'tools.model.restore', restored]);
  const subjects = {
    madi: [await loadFromDisk('public/models/madi', { composesHangul: true }), restored],
    llama: [models.llama, join(folders.llama, 'checkpoint')],
    bart: [models.bart, join(folders.bart, 'checkpoint')],
    table: [tableModel(CLASSIC), readTable(CLASSIC)],
  } as const;
  const beams = { num_beams: 3, num_return_sequences: 2, max_new_tokens: 8 };
  const requests: [keyof typeof subjects, Request][] = [
    ['madi', { prompt: '한국의 수도는', options: { repetition_penalty: 2, max_length: 20 } }],
    ['madi', { prompt: '"); print("\\ 그는\n', options: { ...beams, no_repeat_ngram_size: 2 } }],
    ['madi', { prompt: '학교에 갔다'.normalize('NFD'), options: beams }],
    ['madi', { prompt: '\0\u2028{__name__}\r\n🍎 가\ud83d', options: { max_new_tokens: 4 } }],
    ['madi', { prompt: '끝</s>시작', options: { ...beams, num_beams: 8, max_new_tokens: 40 } }],
    ['madi', { prompt: '이 책은', options: { ...beams, bad_words: ['한국', '있다'] } }],
    ['madi', { prompt: '이 책은', options: { ...beams, length_penalty: 2 }, forced: [900, 901] }],
    ['llama', { prompt: '오늘 비가', chat: true, options: { min_new_tokens: 5 } }],
    ['llama', { prompt: '나는', options: { bad_words_ids: [[7]] }, forced: [7] }],
    ['llama', { prompt: '나는', options: { do_sample: true, top_k: 1, temperature: 2 } }],
    ['bart', { prompt: '나는 간다', options: { ...beams, early_stopping: 'never' } }],
    ['bart', { prompt: '나는 간다', options: { max_new_tokens: 5, forced_eos_token_id: null } }],
    ['table', { prompt: '나는', options: {} }],
    ['table', { prompt: '나는', options: { num_beams: 2, num_return_sequences: 2 } }],
  ];
  const snippets = [];
  let expected = '';
  for (const [name, request] of requests) {
    const [model, origin] = subjects[name];
    snippets.push(pythonSnippet(plan(model, request), request, origin));
    const { sequences } = await generate(model, request);
    expected += sequences.map(({ ids }) => `${model.vocabulary.decode(ids)}\n`).join('');
  }
  // One interpreter, since importing transformers takes longer than all the rest.
  const runEach = 'import json, sys\nfor snippet in json.load(sys.stdin): exec(snippet, {})';
  const printed = execFileSync(PYTHON, ['-c', runEach], { input: JSON.stringify(snippets) });
  expect(printed.toString()).toBe(expected);
});

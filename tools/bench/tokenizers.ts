/** Encoding and training, against the native tools. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { PYTHON } from '../reference/support';
import { inRounds, middle, ratios, row, spread, table } from './report';
import type { Site } from './site';
import type { Texts } from './texts';

const CHARACTERS = 300_000;
const TOKENIZER_JSON = 'public/models/madi/tokenizer.json';
const TRAINING_CHARACTERS = 2_500_000;

export async function benchTokenizers(site: Site, texts: Texts): Promise<void> {
  const peer = spawn(PYTHON, ['-m', 'tools.bench.natives'], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, TOKENIZERS_PARALLELISM: 'false' },
  });
  const answers = createInterface(peer.stdout)[Symbol.asyncIterator]();
  async function native<Answer = number>(
    work: string,
    name: string,
    text: string,
  ): Promise<Answer> {
    peer.stdin.write(`${JSON.stringify({ work, name, text })}\n`);
    return JSON.parse((await answers.next()).value);
  }

  const page = await site.open('lessons');
  for (const name of ['subword', 'morpheme-subword']) {
    const model = await page.evaluate(async (n) => Array.from(await madi.exportTokenizer(n)), name);
    await native('load', name, Buffer.from(model).toString('base64'));
  }
  const unigramModel = await native<string>(
    'model',
    'unigram',
    texts.fresh('wikipedia', 1_000_000),
  );
  await native('load', 'unigram', unigramModel);
  const unigram = await page.evaluate(
    (bytes) => madi.loadTokenizer([new File([new Uint8Array(bytes)], 'unigram.model')]),
    Array.from(Buffer.from(unigramModel, 'base64')),
  );

  const fromJson = await page.evaluate(
    (json) => madi.loadTokenizer([new File([json], 'tokenizer.json')]),
    readFileSync(TOKENIZER_JSON, 'utf8'),
  );
  const encoders = [
    { label: 'morpheme' },
    { label: 'subword' },
    { label: 'unigram', name: unigram },
    { label: 'morpheme-subword' },
    { label: 'o200k_base', work: 'imported' },
    { label: TOKENIZER_JSON, name: fromJson, work: 'imported' },
  ];

  table(
    'Encoding 300,000 unseen characters',
    'Text',
    'Madi',
    'Characters/s',
    'Native',
    'Madi is faster by',
  );
  for (const kind of ['wikipedia', 'reviews'] as const) {
    for (const { label, name = label, work = 'encode' } of encoders) {
      const rounds = Array.from({ length: 8 }, () => texts.fresh(kind, CHARACTERS));
      const [ours, theirs] = await inRounds(
        rounds.length - 1,
        (round) =>
          page.evaluate(
            async ([text, tokenizer]) => {
              const start = performance.now();
              await madi.encode(text, tokenizer);
              return performance.now() - start;
            },
            [rounds[round], name],
          ),
        (round) => native(work, label, rounds[round]),
      );
      const speed = `${(CHARACTERS / middle(ours) / 1000).toFixed(1)} M`;
      row(`\`${label}\``, kind, spread(ours), speed, spread(theirs), ratios(theirs, ours));
    }
  }

  table('Training 8,000 pieces on 6 MB', 'Madi', 'Native', 'Madi is faster by');
  for (const type of ['bpe', 'unigram']) {
    const rounds = [200_000, ...Array(5).fill(TRAINING_CHARACTERS)].map((size) =>
      texts.fresh('wikipedia', size),
    );
    const [ours, theirs] = await inRounds(
      rounds.length - 1,
      (round) =>
        page.evaluate(
          async ([text, model_type]) => {
            const start = performance.now();
            await madi.train(text, { model_type, vocab_size: 8000 });
            return performance.now() - start;
          },
          [rounds[round], type],
        ),
      (round) => native('train', type, rounds[round]),
    );
    row(type, spread(ours), spread(theirs), ratios(theirs, ours));
  }
  peer.stdin.end();
}

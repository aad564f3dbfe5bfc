import { transfer } from 'comlink';
import { compareApi } from '../compare/compareApi';
import { evidenceApi } from '../corpus/work/evidenceApi';
import { morphemesApi } from '../morphemes/morphemesApi';
import { tokenizerApi } from '../tokenizers/tokenizerApi';
import { trainApi } from '../train/trainApi';
import { columnsApi } from './columnsApi';
import { tokenizers, userWordsApi } from './engine';
import { sentencePieceApi } from './sentencePieceApi';
import { serve } from './serve';

const api = {
  async encode(text: string, name: string) {
    const ids = (await tokenizers.get(name)).encode(text);
    return transfer(ids, [ids.buffer]);
  },
  decode: async (ids: ArrayLike<number>, name: string) => (await tokenizers.get(name)).decode(ids),
  normalize: async (text: string, name: string) => (await tokenizers.get(name)).normalize(text),
  ...userWordsApi,
  ...columnsApi,
  ...compareApi,
  ...evidenceApi,
  ...morphemesApi,
  ...tokenizerApi,
  ...trainApi,
  ...sentencePieceApi,
};

export type TextApi = typeof api;

serve(api);

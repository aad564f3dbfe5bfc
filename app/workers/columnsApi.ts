/** The worker's side of `analyze`, `parse` and `tokenize`, whose results may be long. */
import { composeHangul } from '../../src/morphology/compose';
import type { Morpheme, ParsedMorpheme } from '../../src/morphology/types';
import type { Token } from '../../src/tokenizers/types';
import { type Columns, toColumns } from './columns';
import { analyzer, tokenizers } from './engine';

export const columnsApi = {
  async morphemeColumns(text: string): Promise<Columns<Omit<Morpheme, 'start' | 'end'>>> {
    const { segment, tagNames } = await analyzer();
    const found = segment(text);
    const { surfaces, tags } = found;
    const given = (row: number): string => text.slice(found.starts[row], found.ends[row]);
    return toColumns(
      found,
      (row) =>
        surfaces[row] < 0
          ? `${tags[row]} ${given(row)}`
          : surfaces[row] * tagNames.length + tags[row],
      (row) => ({ surface: composeHangul(given(row)).text, tag: tagNames[tags[row]] }),
    );
  },

  async parsedColumns(text: string): Promise<Columns<Omit<ParsedMorpheme, 'start' | 'end'>>> {
    const rows = (await (await analyzer()).inspect()).parse(text);
    return toColumns(
      { starts: rows.map(({ start }) => start), ends: rows.map(({ end }) => end) },
      // A listed word's features are one array wherever it occurs; unknown words share theirs.
      (row) => {
        const { source, surface, features } = rows[row];
        return source === 'unknown' ? `${features} ${surface}` : features;
      },
      (row) => ({ ...rows[row], start: undefined, end: undefined }),
    );
  },

  async tokenColumns(text: string, name: string): Promise<Columns<Omit<Token, 'start' | 'end'>>> {
    const tokenizer = await tokenizers.get(name);
    const encoding = tokenizer.align(text);
    const { ids } = encoding;
    const isUnknown = (row: number): boolean => ids[row] === tokenizer.unknownId;
    return toColumns(
      encoding,
      (row) => (isUnknown(row) ? encoding.piece(row) : ids[row]),
      (row) => ({ piece: encoding.piece(row), id: ids[row], unknown: isUnknown(row) }),
    );
  },
};

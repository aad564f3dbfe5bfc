/** The Morphemes room's calls, inside the text worker. */
import { bisectRight, range } from 'd3-array';
import { loadUserRules } from '../../src/morphology/dictionary/userRules';
import { explain, type Question, type Span } from '../../src/morphology/explain';
import { type AnalysisFormat, writeAnalysis } from '../../src/morphology/formats';
import { nBest } from '../../src/morphology/nBest';
import { readUserCsv } from '../../src/morphology/userCsv';
import { entryFromForm, type WordForm } from '../../src/morphology/userWords';
import { once } from '../../src/once';
import { readAsset } from '../network/assets';
import { analyzer, tokenizers } from '../workers/engine';
import { pieceLattice } from './pieceLattice';

const userRules = once(() => loadUserRules(readAsset));
const inspector = async () => (await analyzer()).inspect();
const latticeOf = async (line: string) => (await inspector()).lattice(line);

export const morphemesApi = {
  lattice: latticeOf,

  /** Only `question.at` counts from the start of the line. All else counts from that of `piece`. */
  async explain(line: string, question: Question) {
    const { piece, lattice } = pieceLattice(line, question.at, await inspector());
    const at = question.at - piece.start;
    return { piece, ...explain(lattice, piece.end - piece.start, { ...question, at }) };
  },

  /** The tokens that end in a span, as cut in the whole line. */
  async tokensIn(line: string, span: Span, name: string) {
    const encoding = (await tokenizers.get(name)).align(line);
    const [from, to] = [span.start, span.end].map((at) => bisectRight(encoding.ends, at));
    return range(from, to).map((at) => ({ surface: encoding.piece(at), end: encoding.ends[at] }));
  },

  async readings(line: string, count: number) {
    const lattice = await latticeOf(line);
    return nBest(lattice, count).map(({ nodes, cost }) => ({
      cost,
      morphemes: nodes.slice(1, -1).map((node) => {
        const { surface, tag, start, end, features, source } = lattice[node];
        return { surface, tag, start, end, features, source };
      }),
    }));
  },

  writeAnalysis: async (text: string, format: AnalysisFormat) =>
    new Blob([...writeAnalysis(text, await inspector(), format)]),

  userEntryFromForm: async (form: WordForm) => entryFromForm(form, await userRules()),

  readUserCsv: async (csv: string) => readUserCsv(csv, await userRules()),
};

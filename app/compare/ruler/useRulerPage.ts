import { useWork } from '../../state/store';
import { textWorker } from '../../workers/text';
import { type Query, useQuery } from '../../workers/useQuery';
import type { RulerPage, RulerRequest } from '../compareApi';
import { useText } from '../useText';
import type { Caret } from './Lane';

export type RulerSource = Pick<RulerRequest, 'rows' | 'withMorphemes'>;

export function useRulerPage(
  request: Omit<RulerRequest, 'text'>,
): Query<RulerPage & { caret: Caret }> {
  const { rows, withMorphemes, width, first, count, caret } = request;
  const text = useText();
  const userWords = useWork((work) => work.userWords);
  return useQuery(
    async () => ({
      ...(await textWorker.call((api) => api.ruler({ ...request, text }))),
      caret: { at: caret, textLength: text.length },
    }),
    [text, JSON.stringify(rows), withMorphemes, width, first, count, caret, userWords],
  );
}

import { memo, type ReactNode } from 'react';
import { pathTo } from '../../../src/decoding/paths';
import type { Trace } from '../../../src/decoding/types';
import { formatFixed } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { force } from '../actions';
import { Scroller } from '../Scroller';
import { formatChance, formatTotal, isTaken, labelOf, tailText } from '../wording';
import { Verdict } from './Verdict';

const PARENT_TOKENS = 6;

export function tailOf(trace: Trace, step: number, parent: number): string {
  const path = pathTo(trace, { step: step - 2, index: parent }, PARENT_TOKENS + 1);
  return tailText([...trace.prompt, ...path], PARENT_TOKENS);
}

export const CandidateTable = memo(function CandidateTable({
  trace,
  step,
}: {
  trace: Trace;
  step: number;
}): ReactNode {
  const t = useT();
  const beams = trace.strategy.startsWith('beam');
  const sampling = trace.strategy === 'sample';
  const title = t(`${step}단계의 후보`, `Candidates of step ${step}`);
  return (
    <Scroller label={title}>
      <table className="table decode-candidates">
        <thead>
          <tr>
            {beams && <th className="number">{t('순위', 'Rank')}</th>}
            <th className="number">{t('앞 글', 'Parent')}</th>
            <th>{t('토큰', 'Token')}</th>
            <th className="number">{t('토큰 확률', 'Probability')}</th>
            {sampling && <th className="number">{t('뽑힐 확률', 'In the draw')}</th>}
            <th className="number">{t('전체 확률', 'Whole path')}</th>
            {beams && <th className="number">{t('로그 합 Σ', 'Log sum Σ')}</th>}
            {beams && <th className="number">{t('길이 보정 점수', 'Length-penalised')}</th>}
            <th>{t('결과', 'Outcome')}</th>
          </tr>
        </thead>
        <tbody>
          {trace.steps[step - 1]?.candidates.map((candidate, index) => {
            const { parent, token, chance, sum = Number.NaN, score = Number.NaN } = candidate;
            const path = () => pathTo(trace, { step: step - 1, index });
            return (
              <tr key={`${parent} ${token}`} className={isTaken(candidate) ? 'taken' : undefined}>
                {beams && <td className="number">{Number.isNaN(sum) ? '–' : index + 1}</td>}
                <td className="number muted" lang="ko">
                  {tailOf(trace, step, parent)}
                </td>
                <td>
                  <button
                    type="button"
                    className="decode-token"
                    title={t('이 길로 가기', 'Go this way')}
                    onClick={() => force(path().map(({ token }) => token))}
                  >
                    {labelOf(candidate)}
                  </button>
                </td>
                <td className="number">{formatChance(candidate.probability)}</td>
                {sampling && (
                  <td className="number">{chance === undefined ? '–' : formatChance(chance)}</td>
                )}
                <td className="number">{formatTotal(candidate.logProbability)}</td>
                {beams && <td className="number">{formatFixed(sum, 3)}</td>}
                {beams && <td className="number">{formatFixed(score, 3)}</td>}
                <td>
                  <Verdict
                    candidate={candidate}
                    history={candidate.removal?.earlier ? [...trace.prompt, ...path()] : []}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
});

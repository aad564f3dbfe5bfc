import { memo, type ReactNode } from 'react';
import { partingOf, pathTo } from '../../src/decoding/paths';
import type { Output, Trace } from '../../src/decoding/types';
import { formatFixed, formatShare } from '../i18n/format';
import { useT } from '../i18n/language';
import { modelWorker } from '../models/client';
import { checkpointOf } from '../models/names';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Figure } from '../ui/Figure';
import { update } from './actions';
import { Scroller } from './Scroller';
import { resultName } from './tree/layout';
import type { Run } from './useRuns';
import { formatTotal, pathText, SIDES, stopOf, tailText } from './wording';

/** Past the first results, a long output shows only its end until it is opened. */
const FOLDING = { fromResult: 2, overTokens: 128, toTokens: 24 };

async function pythonOf({ source, request }: Run): Promise<string> {
  const checkpoint = typeof source === 'string' ? await checkpointOf(source) : '';
  return modelWorker.call((api) => api.python(source, request, checkpoint));
}

export const Results = memo(function Results({ runs }: { runs: readonly Run[] }): ReactNode {
  const t = useT();
  const traces = runs.map(({ trace }) => trace);
  const comparing = traces.length > 1;
  const beams = traces.some(({ strategy }) => strategy.startsWith('beam'));
  const shared = partingOf(traces);
  return (
    <Figure
      name="results"
      title={t('결과', 'Results')}
      tools={
        <>
          {shared !== undefined && (
            <Button kind="quiet" onClick={() => update({ step: shared + 1 })}>
              {t(
                `◆ A1과 B1은 ${shared + 1}단계에서 갈립니다`,
                `◆ A1 and B1 part at step ${shared + 1}`,
              )}
            </Button>
          )}
          {runs.map((run, side) => (
            <CopyButton key={SIDES[side]} text={() => pythonOf(run)}>
              {t('Python으로 복사', 'Copy as Python')}
              {comparing && ` (${SIDES[side]})`}
            </CopyButton>
          ))}
        </>
      }
      caption={traces.map(
        ({ outcome, steps }, side) =>
          outcome && (
            <p key={SIDES[side]}>
              {comparing && `${SIDES[side]}: `}
              {t(stopOf(outcome.stop, steps.length))}
            </p>
          ),
      )}
    >
      <Scroller label={t('결과', 'Results')}>
        <table className="table decode-results">
          <thead>
            <tr>
              <th colSpan={2}>{t('생성한 글', 'Output')}</th>
              {beams && <th className="number">{t('빔 점수', 'Beam score')}</th>}
              <th className="number">{t('전체 확률', 'Probability')}</th>
              <th className="number">{t('토큰', 'Tokens')}</th>
              <th
                className="number"
                title={t(
                  '앞에 나온 것과 같은 토큰 쌍의 비율',
                  'The share of token pairs that repeat an earlier pair',
                )}
              >
                {t('반복', 'Repetition')}
              </th>
            </tr>
          </thead>
          <tbody>
            {traces.flatMap((trace, side) =>
              trace.outcome?.outputs.map((output, index) => {
                const name = resultName(traces.length, side, index);
                return <Row key={name} {...{ name, side, index, trace, output, beams }} />;
              }),
            )}
          </tbody>
        </table>
      </Scroller>
    </Figure>
  );
});

interface RowProps {
  name: string;
  side: number;
  index: number;
  trace: Trace;
  output: Output;
  /** Whether the table has a column of beam scores. */
  beams: boolean;
}

function Row({ name, side, index, trace, output, beams }: RowProps): ReactNode {
  const { place, ids, score, logProbability, repetition } = output;
  const path = pathTo(trace, place);
  return (
    <tr>
      <th scope="row">
        <span className={`decode-flag lead-${side + 1}`}>{name}</span>
      </th>
      <td lang="ko">
        {index >= FOLDING.fromResult && ids.length > FOLDING.overTokens ? (
          <details>
            <summary>{tailText(path, FOLDING.toTokens)}</summary>
            {pathText(path)}
          </details>
        ) : (
          pathText(path)
        )}
      </td>
      {beams && (
        <td className="number">
          {trace.strategy.startsWith('beam') ? formatFixed(score, 3) : '–'}
        </td>
      )}
      <td className="number">{formatTotal(logProbability)}</td>
      <td className="number">{ids.length}</td>
      <td className="number">{formatShare(repetition, 0)}</td>
    </tr>
  );
}

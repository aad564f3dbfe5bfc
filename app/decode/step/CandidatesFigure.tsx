import type { ReactNode } from 'react';
import type { Settings } from '../../../src/decoding/options';
import { pathTo } from '../../../src/decoding/paths';
import type { Trace } from '../../../src/decoding/types';
import { formatFixed } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { Figure } from '../../ui/Figure';
import { tailText } from '../wording';
import { CandidateTable } from './CandidateTable';

/** Of a longer text only the end is shown, where it differs from the others. */
const FINISHED_TOKENS = 32;

export function CandidatesFigure(props: {
  trace: Trace;
  step: number;
  settings: Settings;
}): ReactNode {
  const t = useT();
  const { trace, step } = props;
  const { num_beams: beams, length_penalty: penalty } = props.settings;
  const { finished } = trace.steps[step - 1];
  return (
    <Figure
      name="candidates"
      title={t(`${step}단계의 후보`, `Candidates of step ${step}`)}
      caption={
        finished &&
        t(
          `끝나지 않은 후보 가운데 로그 합 Σ가 높은 ${beams}개가 다음 단계로 갑니다. 끝난 후보끼리는 Σ ÷ 길이^${penalty} 점수로 겨룹니다.`,
          `Of the candidates that do not end, the ${beams} with the highest log sum Σ go on. Those that end compete by Σ ÷ length^${penalty}.`,
        )
      }
    >
      <CandidateTable trace={trace} step={step} />
      {finished && finished.length > 0 && (
        <div className="decode-finished">
          <h3>
            {t('완성 목록', 'Finished list')} {finished.length} / {beams}
          </h3>
          <ol>
            {finished.map((place) => {
              const path = pathTo(trace, place, FINISHED_TOKENS + 1);
              return (
                <li key={`${place.step} ${place.index}`}>
                  <strong>{formatFixed(path.at(-1)?.score ?? Number.NaN, 3)}</strong>{' '}
                  <span lang="ko">{tailText(path, FINISHED_TOKENS)}</span>
                </li>
              );
            })}
          </ol>
        </div>
      )}
    </Figure>
  );
}

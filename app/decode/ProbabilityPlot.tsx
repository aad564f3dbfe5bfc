import { mean } from 'd3-array';
import { scaleLinear, scaleSqrt } from 'd3-scale';
import { line } from 'd3-shape';
import { memo, type ReactNode, useState } from 'react';
import { pathTo } from '../../src/decoding/paths';
import type { ScoredToken } from '../../src/decoding/scoring';
import { useT } from '../i18n/language';
import { modelWorker } from '../models/client';
import { Button } from '../ui/Button';
import { Figure } from '../ui/Figure';
import { TextArea } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { useQuery } from '../workers/useQuery';
import { update } from './actions';
import { ChartFrame } from './ChartFrame';
import { CONTINUATION_LENGTH } from './state';
import { resultName } from './tree/layout';
import { shorten } from './tree/text';
import type { Run } from './useRuns';
import { formatChance, labelOf } from './wording';

interface Series {
  readonly name: string;
  readonly tone: string;
  readonly tokens: readonly ScoredToken[];
}

/** More lines than this would be a smear. The others are drawn when their name is pressed. */
const MOST_POINTS = 2100;

const geometricMean = ({ tokens }: Series) =>
  Math.exp(mean(tokens, ({ probability }) => Math.log(probability)) ?? 0);

export const ProbabilityPlot = memo(function ProbabilityPlot(props: {
  runs: readonly Run[];
  continuation: string;
}): ReactNode {
  const t = useT();
  const { runs, continuation } = props;
  const { source, request } = runs[0];
  const [picked, setPicked] = useState<string>();
  const own = useQuery(
    async () =>
      continuation.trim()
        ? modelWorker.call((api) => api.continuation(source, request, continuation))
        : [],
    [source, request.prompt, request.chat, continuation],
  );
  const outputs = runs.flatMap(({ trace }, side) =>
    (trace.outcome?.outputs ?? []).map(({ place }, index) => ({
      name: resultName(runs.length, side, index),
      tone: `lead-${side + 1}`,
      tokens: pathTo(trace, place),
    })),
  );
  const written = own.data?.length
    ? [{ name: t('내 글', 'Yours'), tone: 'own', tokens: own.data }]
    : [];
  const series: Series[] = [...written, ...outputs];
  const labelled = series.find(({ name }) => name === picked) ?? series[0];
  let points = 0;
  const drawn = series.filter((each) => {
    points += each.tokens.length;
    return each === labelled || points <= MOST_POINTS;
  });
  const title = t('토큰마다의 확률', 'Probability, token by token');

  return (
    <Figure
      name="probabilities"
      title={title}
      busy={own.pending}
      table={<Listing series={drawn} />}
      caption={t(
        '이름 옆의 수는 토큰 확률의 기하 평균입니다. 사람이 쓴 글은 대개 빔 탐색의 글보다 예측하기 어렵습니다.',
        'Beside each name is its geometric mean. People usually write less predictably than beam search does.',
      )}
    >
      <div data-picture className="row wrap">
        {series.map((each) => (
          <Button
            key={each.name}
            kind="quiet"
            aria-pressed={each === labelled}
            onClick={() => setPicked(each.name)}
          >
            <span className={`decode-flag ${each.tone}`}>{each.name}</span>
            {formatChance(geometricMean(each))}
          </Button>
        ))}
      </div>
      {labelled && (
        <ChartFrame title={title} height={HEIGHT} role="img">
          {(width) => <Lines series={drawn} labelled={labelled} width={width} />}
        </ChartFrame>
      )}
      <TextArea
        label={t('직접 이어 쓴 글', 'Your own continuation')}
        placeholder={t('직접 이어 써 보세요', 'Write a continuation of your own')}
        rows={1}
        maxLength={CONTINUATION_LENGTH}
        value={continuation}
        onChange={(text) => update({ continuation: text.slice(0, CONTINUATION_LENGTH) })}
      />
      <Problem error={own.error} retry={own.retry} />
    </Figure>
  );
});

const [LEFT, TOP, BOTTOM, HEIGHT] = [44, 10, 136, 174];
const LABEL_WIDTH = 24;

function Lines(props: { series: readonly Series[]; labelled: Series; width: number }): ReactNode {
  const { series, labelled, width } = props;
  const longest = Math.max(...series.map(({ tokens }) => tokens.length));
  const x = scaleLinear([-0.5, longest - 0.5], [LEFT, Math.max(LEFT, width)]);
  // A square root spreads out the low probabilities, where most tokens are.
  const y = scaleSqrt([0, 1], [BOTTOM, TOP]);
  const path = line<ScoredToken>(
    (_, index) => x(index),
    ({ probability }) => y(probability),
  );
  const every = Math.ceil(LABEL_WIDTH / Math.max(0.1, x(1) - x(0)));
  return (
    <>
      {[0, 0.02, 0.1, 0.5, 1].map((level) => (
        <g key={level}>
          <line
            className={level ? 'grid' : 'axis'}
            x1={LEFT}
            x2={width}
            y1={y(level)}
            y2={y(level)}
          />
          <text className="tick end" x={LEFT - 6} y={y(level)}>{`${level * 100}%`}</text>
        </g>
      ))}
      {series.map((each) => (
        <path
          key={each.name}
          className={`series ${each.tone} ${each === labelled ? 'labelled' : ''}`}
          d={path(each.tokens) ?? ''}
        />
      ))}
      {[...labelled.tokens.entries()]
        .filter(([index]) => index % every === 0)
        .map(([index, token]) => (
          <g key={index} className={labelled.tone}>
            <title>{`${labelOf(token)} ${formatChance(token.probability)}`}</title>
            <circle cx={x(index)} cy={y(token.probability)} r={3.5} />
            <text
              className="token middle"
              x={x(index)}
              y={BOTTOM + 12 + (every === 1 && x(1) - x(0) < 70 ? (index % 2) * 16 : 0)}
            >
              {every === 1 ? shorten(labelOf(token), 8) : index + 1}
            </text>
          </g>
        ))}
    </>
  );
}

function Listing({ series }: { series: readonly Series[] }): ReactNode {
  return (
    <dl className="stack">
      {series.map(({ name, tokens }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd lang="ko">
            {tokens
              .map((token) => `${labelOf(token)} ${formatChance(token.probability)}`)
              .join(' · ')}
          </dd>
        </div>
      ))}
    </dl>
  );
}

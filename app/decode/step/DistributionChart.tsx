/** From the top: the running total, each token's probability, and the survivors end to end. */
import { scaleLinear } from 'd3-scale';
import { memo, type ReactNode } from 'react';
import type { Distribution, RankPoint } from '../../../src/decoding/distribution';
import type { Settings } from '../../../src/decoding/options';
import { useT } from '../../i18n/language';
import { changeOptions } from '../actions';
import { ChartFrame } from '../ChartFrame';
import { shorten, textWidth } from '../tree/text';
import { formatChance, labelOf, placeOf } from '../wording';
import { DrawStrip } from './DrawStrip';
import { Handle } from './Handle';
import { rankScale } from './rankScale';

const [LEFT, RIGHT] = [40, 46];
const CURVE = { top: 28, bottom: 108 };
const BARS = { top: 124, bottom: 178 };
const STRIP_TOP = 232;
const HEIGHT = 280;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

interface Props {
  distribution: Distribution;
  settings: Settings;
}

export const DistributionChart = memo(function DistributionChart(props: Props): ReactNode {
  const t = useT();
  return (
    <ChartFrame title={t('다음 토큰의 분포', 'The next token’s distribution')} height={HEIGHT}>
      {(width) => <Chart {...props} width={Math.max(100, width - LEFT - RIGHT)} />}
    </ChartFrame>
  );
});

function Chart({ distribution, settings, width }: Props & { width: number }): ReactNode {
  const t = useT();
  const { size, points, head: tokens, survivors, draws } = distribution;
  const { head, x, rankAt } = rankScale(size, width, tokens.length);
  const total = scaleLinear([0, 1], [CURVE.bottom, CURVE.top]);
  const tallest = Math.max(points[0].before, points[0].after);
  const height = scaleLinear([0, tallest], [BARS.bottom, BARS.top]);
  const survives = (rank: number) => rank >= survivors.from && rank < survivors.to;
  const topK = settings.top_k === 0 ? size : Math.min(size, settings.top_k);
  const cutByK = distribution.cuts.some(({ rule, to }) => rule === 'top_k' && to < size);
  const labels = tokens.slice(0, head).map((token) => shorten(labelOf(token), 8));
  const staggered = labels.some((label) => textWidth(label, 12) > x(1));
  const tempered = settings.temperature !== 1;
  const ticks = [30, 100, 300, 1e3, 1e4, 1e5].filter(
    (rank) =>
      rank < size && x(rank) > x(head) + 16 && x(rank) < width - 44 && (width > 500 || rank % 3),
  );

  const curve = (of: (point: RankPoint) => number) =>
    `M0,${total(0)}${points.map((point) => `L${x(point.rank + 1)},${total(of(point))}`).join('')}`;
  /** The tail's points are thinned out, so each stands for the ranks since the one before. */
  const bar = (of: 'before' | 'after', kept?: boolean) =>
    points
      .map((point, index) => {
        if (kept !== undefined && kept !== survives(point.rank)) return '';
        const inset = point.rank < head ? Math.min(x(1) * 0.3, Math.max(3, (x(1) - 60) / 2)) : 0;
        const [from, to] = [
          x((points[index - 1]?.rank ?? -1) + 1) + inset,
          x(point.rank + 1) - inset,
        ];
        const y = Math.min(BARS.bottom - 1, height(point[of]));
        return kept === undefined
          ? `M${from},${y}H${to}`
          : `M${from},${BARS.bottom}V${y}H${to}V${BARS.bottom}`;
      })
      .join('');
  const setTopK = (k: number) =>
    changeOptions({ top_k: k >= size ? 0 : Math.max(1, Math.round(k)) });
  const setTopP = (p: number) => changeOptions({ top_p: clamp(Math.round(p * 100), 0, 100) / 100 });

  return (
    <g transform={`translate(${LEFT},0)`}>
      <rect
        className="survivors"
        x={x(survivors.from)}
        y={CURVE.top}
        width={x(survivors.to) - x(survivors.from)}
        height={BARS.bottom - CURVE.top}
      />
      <path
        className="funnel"
        d={`M${x(survivors.from)},${BARS.bottom}H${x(survivors.to)}V${STRIP_TOP - 18}L${width},${STRIP_TOP}H0L${x(survivors.from)},${STRIP_TOP - 18}`}
      />
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <line className="grid" x2={width} y1={total(level)} y2={total(level)} />
          <text className="tick end" x={-6} y={total(level)}>{`${level * 100}%`}</text>
        </g>
      ))}
      <text className="tick" y={CURVE.top - 12}>
        {t('누적 확률', 'Running total')}
      </text>
      {cutByK && <path className="curve whole" d={curve((point) => point.cumulative)} />}
      <path className="curve" d={curve((point) => point.cumulativeInTopK)} />

      <text className="tick end" x={-6} y={BARS.top}>
        {formatChance(tallest)}
      </text>
      <path className="bars kept" d={bar('after', true)} />
      <path className="bars cut" d={bar('after', false)} />
      {tempered && <path className="before" d={bar('before')} />}
      <line className="axis" x2={width} y1={BARS.bottom} y2={BARS.bottom} />
      {labels.map((label, rank) => (
        <text
          key={tokens[rank].token}
          className={`token middle ${survives(rank) ? '' : 'cut'}`}
          x={x(rank + 0.5)}
          y={BARS.bottom + 11 + (staggered ? (rank % 2) * 16 : 0)}
        >
          {label}
        </text>
      ))}
      {(head < size ? [...ticks, size] : []).map((rank) => (
        <text key={rank} className="tick middle" x={x(rank)} y={BARS.bottom + 11}>
          {t(placeOf(rank))}
        </text>
      ))}
      {draws.map(({ sample, rank }) => (
        <path
          key={sample}
          className="needle"
          d={`M${x(rank + 0.5)},${height(rank < head ? points[rank].after : 0) - 3}l-5,-8h10z`}
        />
      ))}
      <DrawStrip distribution={distribution} width={width} top={STRIP_TOP} />

      <Handle
        upright
        name={t('top-k 자르는 선', 'Top-k cut')}
        text={settings.top_k === 0 ? t('top-k 끔', 'top-k off') : `top-k ${settings.top_k}`}
        value={topK}
        max={size}
        line={{ x1: x(topK), y1: 11, x2: x(topK), y2: BARS.bottom }}
        onDrag={(at) => setTopK(rankAt(at))}
        onStep={(steps) => setTopK(topK + steps)}
      />
      <Handle
        name={t('top-p 자르는 선', 'Top-p cut')}
        text={settings.top_p === 1 ? t('top-p 끔', 'top-p off') : `top-p ${settings.top_p}`}
        value={settings.top_p}
        max={1}
        line={{ x1: width, y1: total(settings.top_p), x2: 0, y2: total(settings.top_p) }}
        onDrag={(_, at) => setTopP(total.invert(at))}
        onStep={(steps) => setTopP(settings.top_p + steps / 100)}
      />
    </g>
  );
}

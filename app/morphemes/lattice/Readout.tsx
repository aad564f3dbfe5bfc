import type { ReactNode } from 'react';
import type { Contender, Explanation, PricedPath } from '../../../src/morphology/explain';
import { stepCost } from '../../../src/morphology/paths';
import { useT } from '../../i18n/language';
import { NumberHeads } from '../../ui/NumberHeads';
import { formatCost, formatMargin } from '../costs';
import { detailOf, Tagged, tagName } from '../Tags';
import { isBoundary } from './selection';

const MOST_WAYS_IN = 3;

interface Sum {
  readonly key: number | string;
  readonly name: ReactNode;
  readonly terms: readonly number[];
  readonly verdict: string;
}

/** Rows of costs that add up to a total. */
function Sums({ head, sums }: { head: readonly string[]; sums: readonly Sum[] }): ReactNode {
  const t = useT();
  const [first, ...terms] = head;
  return (
    <table className="table sums">
      <NumberHeads
        names={first}
        numbers={[
          ...terms.map((term, at) => (at > 0 ? `+\u00a0${term}` : term)),
          `=\u00a0${t('합', 'total')}`,
          t('차이', 'behind'),
        ]}
      />
      <tbody>
        {sums.map((sum) => (
          <tr key={sum.key}>
            <th scope="row">{sum.name}</th>
            {terms.map((term, at) => (
              <td key={term} className="number">
                {formatCost(sum.terms[at])}
              </td>
            ))}
            <td className="number">
              <b>{formatCost(sum.terms.reduce((total, term) => total + term))}</b>
            </td>
            <td className="number">{sum.verdict}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Name({ candidate }: { candidate: Contender }): ReactNode {
  const t = useT();
  if (!isBoundary(candidate)) return <Tagged {...candidate} detail={detailOf(candidate)} />;
  return candidate.index === 0
    ? t('줄의 처음', 'start of the line')
    : t('줄의 끝', 'end of the line');
}

/** One step of the Viterbi pass: the ways into a candidate, of which it keeps the cheapest. */
export function CandidateReadout({
  candidate,
  contenders,
}: { candidate: Contender } & Pick<Explanation, 'contenders'>): ReactNode {
  const t = useT();
  const { predecessors, connectionCosts, wordCost, spacePenalty, total, margin, source } =
    candidate;
  const ways = predecessors
    .map((node, place) => {
      const from = contenders.get(node) as Contender;
      return { from, place, behind: from.total + stepCost(candidate, place) - total };
    })
    .sort((a, b) => a.behind - b.behind);
  const origin = {
    system: '',
    user: t('사용자 낱말', 'user word'),
    unknown: t('사전에 없는 말', 'not in the dictionary'),
  }[source];

  return (
    <>
      <p>
        <b>
          <Name candidate={candidate} />
        </b>{' '}
        {!isBoundary(candidate) && (
          <span className="muted">
            {[tagName(candidate.tag, t), origin].filter(Boolean).join(', ')} ·{' '}
            {margin === 0
              ? t('가장 낮은 비용의 경로 위에 있음', 'on a path of the least cost')
              : t(
                  `이 후보를 지나면 ${formatMargin(margin)}`,
                  `going through it costs ${formatMargin(margin)}`,
                )}
          </span>
        )}
      </p>
      <Sums
        head={[
          t(`앞 후보 ${ways.length}개 중`, `From, best of ${ways.length}`),
          t('앞까지', 'so far'),
          t('연결', 'connection'),
          t('낱말', 'word'),
          t('공백', 'space'),
        ]}
        sums={ways.slice(0, MOST_WAYS_IN).map(({ from, place, behind }, rank) => ({
          key: from.index,
          name: <Name candidate={from} />,
          terms: [from.total, connectionCosts[place], wordCost, spacePenalty],
          verdict: rank === 0 ? '✓' : formatMargin(behind),
        }))}
      />
    </>
  );
}

export function PathsReadout({
  best,
  other,
  otherName,
}: {
  best: PricedPath;
  other?: PricedPath;
  otherName: string;
}): ReactNode {
  const t = useT();
  const sumOf = (
    name: string,
    { cost, wordCosts, spacePenalties }: PricedPath,
    verdict: string,
  ): Sum => ({
    key: name,
    name,
    terms: [wordCosts, cost - wordCosts - spacePenalties, spacePenalties],
    verdict,
  });
  return (
    <Sums
      head={[
        t('경로', 'Path'),
        t('낱말 비용', 'words'),
        t('연결 비용', 'connections'),
        t('공백 벌점', 'spaces'),
      ]}
      sums={[
        sumOf(t('최적 경로', 'The best path'), best, '✓'),
        ...(other ? [sumOf(otherName, other, formatMargin(other.cost - best.cost))] : []),
      ]}
    />
  );
}

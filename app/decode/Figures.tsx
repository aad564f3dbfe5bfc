import { type ReactNode, useDeferredValue } from 'react';
import type { Settings } from '../../src/decoding/options';
import { Later } from '../ui/Later';
import { sideOf } from './actions';
import { ProbabilityPlot } from './ProbabilityPlot';
import { Results } from './Results';
import type { DecodeState } from './state';
import { CandidatesFigure } from './step/CandidatesFigure';
import { DistributionFigure } from './step/DistributionFigure';
import { TreeFigure } from './tree/TreeFigure';
import type { Run, Runs } from './useRuns';

interface Props {
  shown?: Runs;
  settings: readonly Settings[];
  state: DecodeState;
  busy: boolean;
  /** The runs are the last good ones: the settings have failed, or another model is loading. */
  stale: boolean;
  /** Stands right under the tree, and stays in use whatever became of the runs. */
  children: ReactNode;
}

/** The rows that the tree needs for the candidates of one step. */
const rowsFor = ({ num_beams, num_return_sequences }: Settings) =>
  Math.min(26, Math.max(12, num_beams > 1 ? 2 * num_beams + 2 : 3 * num_return_sequences + 3));

export function Figures({ shown, settings, state, busy, stale, children }: Props): ReactNode {
  const view = shown && {
    side: Math.min(sideOf(state), shown.runs.length - 1),
    step: Math.min(state.step, shown.tree.depth),
  };
  return (
    <>
      {view && (
        <div className="decode-figures" inert={stale}>
          <TreeFigure
            {...view}
            tree={shown.tree}
            busy={busy}
            fork={state.fork}
            hideLater={state.hideLater}
            forcedCount={state.forced.length}
            rows={Math.max(...settings.map(rowsFor))}
          />
        </div>
      )}
      {children}
      {view && (
        <div className="stack decode-figures decode-details" inert={stale}>
          <Later>
            <StepFigures run={shown.runs[view.side]} settings={settings[view.side]} state={state} />
            <Later>
              <Results runs={shown.runs} />
              <ProbabilityPlot runs={shown.runs} continuation={state.continuation} />
            </Later>
          </Later>
        </div>
      )}
    </>
  );
}

const MANY_BEAMS = 12;

function StepFigures(props: { run: Run; settings: Settings; state: DecodeState }): ReactNode {
  const { run, settings, state } = props;
  const { trace } = run;
  // The table of many beams is as slow to draw as their tree, so it follows a frame behind.
  const following = useDeferredValue(state.step);
  const step = settings.num_beams > MANY_BEAMS ? following : state.step;
  const view = { step: Math.min(step, trace.steps.length), settings };
  return (
    <>
      {trace.strategy.endsWith('sample') && (
        <DistributionFigure run={run} fork={state.fork} {...view} />
      )}
      {trace.strategy !== 'sample' && <CandidatesFigure trace={trace} {...view} />}
    </>
  );
}

import './decode.css';
import { type ReactNode, useMemo } from 'react';
import { settingsOf } from '../../src/decoding/options';
import { MadiError } from '../../src/errors';
import { useT } from '../i18n/language';
import { useWebGpu } from '../models/client';
import { useModelAvailable } from '../models/names';
import { usePart } from '../state/store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { Room } from '../ui/Room';
import { useQuery } from '../workers/useQuery';
import { sideOf, update, usesTable } from './actions';
import { ModelPanel } from './controls/ModelPanel';
import { RulesPanel } from './controls/RulesPanel';
import { StrategyPanel } from './controls/StrategyPanel';
import { Figures } from './Figures';
import { PromptBox } from './PromptBox';
import { TableEditor } from './TableEditor';
import { TypedMarks } from './TypedMarks';
import { tableOf } from './tableRows';
import { factsOf, useRuns } from './useRuns';

export default function DecodeRoom(): ReactNode {
  const t = useT();
  const state = usePart('decode');
  const { model, table, settings: options, forced } = state;
  const onTable = usesTable(state);
  const side = sideOf(state);
  const prompt = onTable ? table.prompt : state.prompt;
  const available = useModelAvailable(model.name);
  const webGpu = useWebGpu();
  const source = useMemo(
    () => (onTable ? tableOf(table.rows) : model.name),
    [onTable, table.rows, model.name],
  );
  const requests = useMemo(
    () =>
      available ? options.map((options) => ({ prompt, chat: model.chat, options, forced })) : [],
    [available, options, prompt, model.chat, forced],
  );
  const { data: shown, error, pending, retry } = useRuns(source, requests, webGpu);
  const runs = shown?.runs ?? [];
  const { data: facts } = useQuery(
    async (signal) => (available ? factsOf(source, signal) : undefined),
    // A model that failed to load is asked again once a retry has brought it.
    [source, available, Boolean(error)],
  );
  const settings = useMemo(
    () => options.map((each) => settingsOf(facts?.defaults ?? {}, each)),
    [options, facts],
  );
  const otherModel = runs.some((run) =>
    typeof run.source === 'string' ? run.source !== source : !onTable,
  );
  const stops = runs.map(({ trace }) => trace.outcome?.stop);
  const banned = stops.find((stop) => stop?.reason === 'banned');

  return (
    <Room
      controls={
        <>
          <StrategyPanel options={options} settings={settings} side={side} />
          <ModelPanel model={model} lacking={facts?.lacking ?? []} />
          <RulesPanel settings={settings[side]} source={source} />
        </>
      }
    >
      <PromptBox text={prompt} isSource={facts?.isEncoderDecoder ?? false} />
      {available && <TypedMarks {...{ prompt, source }} />}
      <Problem error={error} retry={retry} />
      {Boolean(error) && runs.length === 0 && forced.length > 0 && (
        <Button onClick={() => update({ forced: [] })}>
          {t('고정한 가지 풀기', 'Release the forced branch')}
        </Button>
      )}
      <Problem error={!error && banned && new MadiError(banned.wording)} />
      {runs.length === 0 && !error && (
        <p className="figure decode-waiting muted" aria-busy={pending}>
          {available
            ? t('모델을 불러오는 중…', 'Loading the model…')
            : t(
                '이 브라우저에 없는 모델입니다. ‘모델’ 칸에서 불러오거나 다른 모델을 고르세요.',
                'This model is not in this browser. Load it, or choose another, in the Model panel.',
              )}
        </p>
      )}
      <Figures {...{ shown, settings, state }} busy={pending} stale={Boolean(error) || otherModel}>
        {onTable && <TableEditor rows={table.rows} />}
      </Figures>
    </Room>
  );
}

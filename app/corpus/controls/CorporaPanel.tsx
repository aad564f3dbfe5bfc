import { groups } from 'd3-array';
import { Download, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Imported } from '../../../src/files/types';
import { useT } from '../../i18n/language';
import { ImportButton } from '../../importer/ImportButton';
import { JobStatus } from '../../library/JobStatus';
import { useJob } from '../../library/useJob';
import { agreeTo } from '../../network/remote';
import { notifyError } from '../../state/notices';
import { branchWork } from '../../state/saving';
import { updatePart, usePart, useWork } from '../../state/store';
import { Button, IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { Panel } from '../../ui/Room';
import {
  choiceFor,
  corpusTitle,
  downloadNsmc,
  NSMC,
  NSMC_ID,
  rememberText,
  subjectOf,
  useTexts,
} from '../corpora';
import { KeptCorpora } from '../kept/KeptCorpora';
import { useKept } from '../kept/keptCorpora';
import { type CorpusChoice, SAMPLE_NAMES } from '../state';

const SAMPLES = SAMPLE_NAMES.map((name): CorpusChoice => ({ kind: 'sample', name }));

const identity = (choice: CorpusChoice): unknown =>
  choice.kind === 'text' ? choice : choice.kind === 'file' ? choice.id : choice.name;

/** Puts a corpus in a place, or empties the place. The visitor's own text stays under Saved work. */
async function setCorpus(index: number, choice?: CorpusChoice): Promise<void> {
  const replaced = useWork.getState().corpus.corpora[index];
  if (replaced?.kind === 'text') {
    rememberText(replaced);
    await branchWork(useWork.getState());
  }
  const { corpora } = useWork.getState().corpus;
  updatePart('corpus', { corpora: corpora.toSpliced(index, 1, ...(choice ? [choice] : [])) });
}

const importInto = (index: number) => (imported: Imported) =>
  choiceFor(imported)
    .then((choice) => setCorpus(index, choice))
    .catch(notifyError);

export function CorporaPanel(): ReactNode {
  const t = useT();
  const { corpora } = usePart('corpus');
  const { texts } = useTexts();
  const files = [...useKept().files.values()]
    .filter(({ id }) => id !== NSMC_ID)
    .map(({ id, name }): CorpusChoice => ({ kind: 'file', id, name }));
  const offered = groups([...SAMPLES, ...files, ...texts, ...corpora], identity).map(
    ([, [first]]) => first,
  );
  const contrast = SAMPLES.filter(({ name }) => name !== corpora[0].name && name !== 'news')[0];

  return (
    <Panel name="corpora" title={t('말뭉치', 'Corpus')}>
      {corpora.map((choice, index) => (
        <div key={index === 0 ? 'first' : 'second'} className="corpus-choice">
          <Select
            label={index === 0 ? t('잴 글', 'Text to measure') : t('견줄 글', 'Text beside it')}
            value={String(offered.findIndex((other) => identity(other) === identity(choice)))}
            options={offered.map((other, place) => ({
              value: String(place),
              label: corpusTitle(other, t),
            }))}
            onChange={(place) => setCorpus(index, offered[Number(place)])}
          />
          <ImportButton limit="measure" dropAnywhere={index === 0} onImport={importInto(index)}>
            {t('내 파일', 'My files')}
          </ImportButton>
          {index > 0 && (
            <IconButton
              icon={X}
              label={t('둘째 말뭉치 빼기', 'Remove the second corpus')}
              onClick={() => setCorpus(index)}
            />
          )}
        </div>
      ))}
      {corpora.length === 1 && (
        <Button icon={Plus} onClick={() => setCorpus(1, contrast)}>
          {t('다른 말뭉치와 견주기', 'Compare with another corpus')}
        </Button>
      )}
      {corpora.some(
        ({ kind, name }) => kind === 'sample' && /^(news|chat|story|technical)$/.test(name),
      ) && (
        <small className="muted">
          {t(
            '뉴스, 채팅, 동화, 기술 문서는 마디를 위해 지어낸 짧은 예문입니다.',
            'The news, chat, story and manual are short samples made up for Madi.',
          )}
        </small>
      )}
      <KeptCorpora />
    </Panel>
  );
}

function NsmcOffer(): ReactNode {
  const t = useT();
  const job = useJob();
  function start(): void {
    agreeTo(NSMC.host);
    void job.start(downloadNsmc);
  }
  return (
    <div className="notice offer">
      <p>
        {t(
          'NSMC는 Lucy Park이 모은 네이버 영화 리뷰입니다(CC0). 그 시험 세트 5만 건을 저장소에서 내려받아 잽니다. 거친 말이 섞여 있습니다.',
          'NSMC is Lucy Park’s collection of Naver film reviews (CC0). Its test set of 50,000 comes from its own repository, and holds rude language.',
        )}
      </p>
      {!job.progress && (
        <Button kind="primary" icon={Download} title={NSMC.href} onClick={start}>
          {t(`${NSMC.host}에서 내려받기(약 5 MB)`, `Download from ${NSMC.host} (about 5 MB)`)}
        </Button>
      )}
      <JobStatus job={job} />
    </div>
  );
}

/** Asks for each corpus that the store names and this browser does not have. */
export function MissingCorpora(): ReactNode {
  const t = useT();
  const { corpora } = usePart('corpus');
  const kept = useKept();
  if (!kept.loaded) return <div aria-busy hidden />;
  return corpora.map((choice, index) => {
    const key = index === 0 ? 'first' : 'second';
    if (subjectOf(choice, kept)) return null;
    if (choice.kind === 'sample') return <NsmcOffer key={key} />;
    return (
      <div key={key} className="notice offer">
        <p role="status">
          {t(
            `말뭉치 “${choice.name}”: 이 브라우저에 없습니다. 큰 파일은 링크에 담기지 않습니다. 파일을 다시 가져오거나 다른 말뭉치를 고르세요.`,
            `The corpus “${choice.name}” is not in this browser, and is too large to travel in a link. Import it again, or choose another.`,
          )}
        </p>
        <ImportButton kind="primary" limit="measure" onImport={importInto(index)}>
          {t('다시 가져오기', 'Import it again')}
        </ImportButton>
      </div>
    );
  });
}

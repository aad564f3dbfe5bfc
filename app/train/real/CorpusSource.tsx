import type { ReactNode } from 'react';
import type { Imported } from '../../../src/files/types';
import { DEFAULT_OPTIONS } from '../../../src/training/options';
import { KeptCorpora } from '../../corpus/kept/KeptCorpora';
import { keepCorpus, useKept } from '../../corpus/kept/keptCorpora';
import { formatBytes, formatCount } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { ImportButton } from '../../importer/ImportButton';
import { Button } from '../../ui/Button';
import { Editor } from '../../ui/Editor';
import { Segmented, Select } from '../../ui/fields';
import { SAMPLE_CORPUS } from '../kinds';
import { SAMPLE_VOCAB_SIZE } from '../state';
import { useSection } from '../useSection';
import { useJob } from './job';

const SAMPLE_LINES = SAMPLE_CORPUS.split('\n').length;

export function useCorpusFile(): Imported | undefined {
  const [{ fileId }] = useSection('real');
  return useKept(({ files }) => files.get(fileId));
}

export function CorpusSource(): ReactNode {
  const t = useT();
  const [{ source, text, options }, update] = useSection('real');
  const [{ corpus: stepsCorpus }] = useSection('bpe');

  /** The sample is too small for SentencePiece's default size, and a file too large for the sample's. */
  function choose(chosen: typeof source): void {
    const usual = (of: typeof source) =>
      of === 'file' ? DEFAULT_OPTIONS.vocab_size : SAMPLE_VOCAB_SIZE;
    const vocab_size = options.vocab_size === usual(source) ? usual(chosen) : options.vocab_size;
    useJob.setState({ error: undefined });
    update({ source: chosen, options: { ...options, vocab_size } });
  }

  function take(file: Imported): void {
    choose('file');
    update({ fileName: file.name, fileId: keepCorpus(file) });
  }

  return (
    <>
      <div className="row wrap">
        <Segmented
          label={t('말뭉치', 'Corpus')}
          value={source}
          options={[
            { value: 'sample', label: t('예시', 'Sample') },
            { value: 'text', label: t('직접 쓰기', 'Typed text') },
            { value: 'file', label: t('내 파일', 'My file') },
          ]}
          onChange={choose}
        />
        <ImportButton limit="train" dropAnywhere onImport={take}>
          {t('파일 가져오기', 'Import a file')}
        </ImportButton>
        <small className="muted">
          {t(
            '한 줄에 한 문장, 100 MB까지. 브라우저 밖으로 나가지 않습니다.',
            'One sentence a line, up to 100 MB. It never leaves the browser.',
          )}
        </small>
      </div>
      {source === 'sample' && (
        <p>
          {t(
            `예시 뉴스·채팅·요리법 ${SAMPLE_LINES}줄`,
            `${SAMPLE_LINES} lines of sample news, chat and recipes`,
          )}
        </p>
      )}
      {source === 'text' && (
        <Editor
          label={t('말뭉치', 'Corpus')}
          value={text}
          onChange={(typed) => update({ text: typed })}
        />
      )}
      {source === 'text' && text === '' && (
        <div>
          <Button onClick={() => update({ text: stepsCorpus })}>
            {t('‘BPE 한 걸음씩’의 말뭉치 쓰기', 'Use the corpus of “BPE by steps”')}
          </Button>
        </div>
      )}
      {source === 'file' && (
        <>
          <FileChoice />
          <FileSummary />
          <KeptCorpora />
        </>
      )}
    </>
  );
}

/** Offers the files that were imported before, here or in the Corpus room. */
function FileChoice(): ReactNode {
  const t = useT();
  const [{ fileId }, update] = useSection('real');
  const { files } = useKept();
  if ([...files.keys()].every((id) => id === fileId)) return null;
  const options = Array.from(files.values(), ({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      label={t('학습할 파일', 'File to train on')}
      value={fileId}
      options={files.has(fileId) ? options : [{ value: fileId, label: '–' }, ...options]}
      onChange={(id) => update({ fileId: id, fileName: files.get(id)?.name ?? '' })}
    />
  );
}

function FileSummary(): ReactNode {
  const t = useT();
  const [{ fileName }] = useSection('real');
  const file = useCorpusFile();
  const { loaded } = useKept();
  if (!loaded) return <p aria-busy />;
  if (file) {
    const lines = formatCount(file.lines);
    return (
      <p>
        <b>{file.name}</b> · {t(`${lines}줄`, `${lines} lines`)} · {formatBytes(file.bytes)}
      </p>
    );
  }
  return (
    <p className="notice">
      {fileName
        ? t(
            `말뭉치 “${fileName}” 파일이 이 브라우저에 없습니다. 파일은 링크에 담기지 않으니 다시 가져오세요.`,
            `The corpus “${fileName}” is not in this browser. A file does not travel in a link, so import it again.`,
          )
        : t(
            '파일을 가져오거나 이 페이지에 끌어다 놓으세요.',
            'Import a file, or drop one on this page.',
          )}
    </p>
  );
}

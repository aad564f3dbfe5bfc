import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { splitFlags } from '../../src/tokenizers/imported/names';
import { formatBytes } from '../i18n/format';
import { useT } from '../i18n/language';
import { JobStatus } from '../library/JobStatus';
import { useLibrary } from '../library/library';
import type { Source } from '../library/sources';
import { useJob } from '../library/useJob';
import { agreeTo } from '../network/remote';
import { Button } from '../ui/Button';
import { downloadTokenizer } from './addTokenizer';
import { knownSize, sourceOf, useAvailable, useTokenizerTitle } from './names';

/** Says that a tokenizer is not in this browser and, if it can be downloaded, asks. */
export function TokenizerNotice({ name }: { name: string }): ReactNode {
  const t = useT();
  const title = useTokenizerTitle()(name);
  const available = useAvailable()(name);
  const libraryLoaded = useLibrary(({ loaded }) => loaded);
  if (available || !libraryLoaded) return null;

  const { base } = splitFlags(name);
  const found = sourceOf(base);
  // It is kept under the name that asked for it, however that spells its source.
  const source = found && { ...found, name: base };
  return (
    <div className="notice offer">
      <p role="status">
        {t(
          `이 브라우저에 “${title}” 토크나이저가 없습니다.`,
          `The tokenizer “${title}” is not in this browser.`,
        )}{' '}
        {!source &&
          t(
            '직접 학습했거나 파일에서 연 토크나이저는 링크에 담기지 않습니다. 그 파일을 받아 불러오거나 다른 것을 고르세요.',
            'One that was trained or opened from a file cannot travel in a link. Get its file and import it, or choose another.',
          )}
      </p>
      {source && <TokenizerDownload key={base} source={source} />}
    </div>
  );
}

function TokenizerDownload({ source }: { source: Source }): ReactNode {
  const t = useT();
  const job = useJob();
  const bytes = knownSize(source.name);
  const size = bytes ? ` (${formatBytes(bytes)})` : '';
  function start(): void {
    agreeTo(source.host);
    void job.start((watch) => downloadTokenizer(source, watch));
  }
  return (
    <>
      {!job.progress && (
        <Button kind="primary" icon={Download} title={source.url} onClick={start}>
          {t(`${source.host}에서 내려받기${size}`, `Download from ${source.host}${size}`)}
        </Button>
      )}
      <JobStatus job={job} />
    </>
  );
}

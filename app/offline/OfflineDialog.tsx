import { CircleCheck, Download, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '../i18n/format';
import { useT } from '../i18n/language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useQuery } from '../workers/useQuery';
import { countFiles, fetchEverything, pause, useEverything } from './everything';

function Everything(): ReactNode {
  const t = useT();
  const { total, kept, running, error } = useEverything();
  const counting = useQuery(async () => running || countFiles(), []);
  if (total === 0 && counting.error)
    return <Problem error={counting.error} retry={counting.retry} />;
  if (total === 0) {
    return (
      <progress aria-label={t('파일을 세는 중', 'Counting the files')} style={{ width: '100%' }} />
    );
  }

  const done = kept === total && !running;
  const left = formatBytes(total - kept);
  return (
    <>
      <label className="stack">
        {t('이 기기에 저장된 양', 'Kept on this device')}: {formatBytes(kept)} /{' '}
        {formatBytes(total)}
        <progress value={kept} max={total} style={{ width: '100%' }} />
      </label>
      <Problem error={error} />
      <div className="row" role="status">
        {done && <CircleCheck size="1.1rem" color="var(--good)" aria-hidden />}
        {done &&
          t(
            '모두 저장했습니다. 모든 방이 인터넷 없이 열립니다.',
            'Everything is kept. Every room opens without a connection.',
          )}
      </div>
      {!done && (
        <div className="row">
          <Button
            kind={running ? 'plain' : 'primary'}
            icon={running ? Pause : Download}
            onClick={running ? pause : fetchEverything}
          >
            {running
              ? t('잠시 멈추기', 'Pause')
              : t(`모두 내려받기 (${left})`, `Download everything (${left})`)}
          </Button>
        </div>
      )}
    </>
  );
}

export default function OfflineDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('오프라인으로 쓰기', 'Use offline')} onClose={onClose}>
      <p>
        {t(
          '한 번 쓴 기능은 인터넷 없이도 됩니다. 수업 전에는 기기마다 미리 모두 내려받아 두세요. 도중에 끊겨도 남은 파일만 이어서 받습니다. 다른 사이트의 모델과 토크나이저, WebGPU는 미리 한 번 열어 두어야 합니다.',
          'Whatever you have used once works without a connection. Before a class, download everything on each device. If it is cut off, it continues with the files that are left. Models and tokenizers from other sites, and WebGPU, need opening once beforehand.',
        )}
      </p>
      <Everything />
      <p className="muted">
        <small>
          {t(
            '앱으로 설치하려면 브라우저 메뉴에서 ‘설치’나 ‘홈 화면에 추가’를 고르세요. 입력한 글은 이 브라우저 밖으로 나가지 않습니다.',
            'To install Madi as an app, choose “Install” or “Add to Home Screen” in the browser’s menu. Your text never leaves this browser.',
          )}{' '}
          <a href="./licenses.txt" target="_blank" rel="noreferrer">
            {t('오픈 소스 라이선스', 'Open-source licences')}
          </a>
        </small>
      </p>
    </Dialog>
  );
}

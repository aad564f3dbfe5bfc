import type { ReactNode } from 'react';
import * as v from 'valibot';
import { useT } from '../i18n/language';
import { isRoom, ROOMS } from '../shell/rooms';
import { notifyError } from '../state/notices';
import type { SavedRecord } from '../state/records';
import { branchWork, isUnsaved, openRecord, save, savedWork, useTab } from '../state/saving';
import { INITIAL_WORK } from '../state/schema';
import { offerWayBack } from '../state/sharing';
import { Button } from '../ui/Button';
import { DeleteButton } from '../ui/DeleteButton';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useQuery } from '../workers/useQuery';
import { OpenFileButton } from './OpenFileButton';

const withText = v.looseObject({ text: v.optional(v.string()), prompt: v.optional(v.string()) });

function Summary({ record }: { record: SavedRecord }): ReactNode {
  const t = useT();
  const rooms = Object.keys(record.content).filter(isRoom);
  const opening = Object.values(record.content)
    .map((part) => (v.is(withText, part) ? (part.text ?? part.prompt) : ''))
    .find(Boolean);
  return (
    <div className="grow">
      <div className="clip">{opening?.slice(0, 80) ?? t('예제', 'Examples')}</div>
      <small className="muted">
        {[
          new Date(record.savedAt).toLocaleString(t.language),
          ...rooms.map((room) => t(ROOMS[room].title)),
        ].join(' · ')}
      </small>
    </div>
  );
}

export default function SavedWorkDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { place } = useTab();
  const { data = [], error, retry } = useQuery(savedWork.list, []);

  async function switchTo(open: () => Promise<() => void>): Promise<void> {
    // Work that storage has refused is not in this list, so it needs another way back.
    const unsaved = isUnsaved();
    const goBack = await open();
    if (unsaved) offerWayBack({ ko: '다른 작업을 열었습니다.', en: 'Other work is open.' }, goBack);
    onClose();
  }

  return (
    <Dialog title={t('저장된 작업', 'Saved work')} onClose={onClose}>
      <p className="muted">
        {t(
          '작업은 이 브라우저에 바로 저장됩니다. 링크를 열거나 다른 탭에서 고치면 따로 보관됩니다.',
          'Work is saved in this browser as you go. Opening a link, or editing in another tab, keeps a separate copy.',
        )}
      </p>
      <Problem error={error} retry={retry} />
      <ul className="list">
        {data.map((record) => (
          <li key={record.id} className="row">
            <Summary record={record} />
            {record.id === place?.id ? (
              <span className="badge">{t('지금 보는 작업', 'Open now')}</span>
            ) : (
              <>
                <Button onClick={() => switchTo(() => openRecord(record))}>
                  {t('열기', 'Open')}
                </Button>
                <DeleteButton
                  label={t('지우기', 'Delete')}
                  onDelete={() => savedWork.remove(record.id).then(save).then(retry, notifyError)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <div className="row wrap">
        <OpenFileButton onOpened={onClose} />
        <Button onClick={() => switchTo(() => branchWork(INITIAL_WORK))}>
          {t('예제로 새로 시작', 'Start afresh from the examples')}
        </Button>
      </div>
    </Dialog>
  );
}

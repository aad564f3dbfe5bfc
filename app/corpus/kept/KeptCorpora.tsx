import type { ReactNode } from 'react';
import { formatBytes } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { DeleteButton } from '../../ui/DeleteButton';
import { isWriting, removeCorpus, useKept } from './keptCorpora';

/** The corpus files that this browser holds, to delete. */
export function KeptCorpora(): ReactNode {
  const t = useT();
  const kept = useKept();
  const files = [...kept.files.values()];
  if (files.length === 0) return null;
  const writing = isWriting(kept);
  return (
    <details aria-busy={writing}>
      <summary>
        <small>
          {writing
            ? t('말뭉치를 브라우저에 보관하는 중…', 'Keeping the corpus in this browser…')
            : t(`보관한 말뭉치 ${files.length}개`, `Kept corpora: ${files.length}`)}
        </small>
      </summary>
      <ul className="list">
        {files.map(({ id, name, bytes, savedAt, storage }) => (
          <li key={id} className="row">
            <div className="grow">
              <div className="clip">{name}</div>
              <small className="muted">
                {formatBytes(bytes)} ·{' '}
                {storage === 'refused'
                  ? t('이 탭에만 있음', 'in this tab only')
                  : new Date(savedAt).toLocaleString(t.language)}
              </small>
            </div>
            <DeleteButton
              label={t(`${name} 지우기`, `Delete ${name}`)}
              onDelete={() => removeCorpus(id)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

import {
  CloudDownload,
  ExternalLink,
  History,
  Link,
  ListPlus,
  Minimize,
  Moon,
  Presentation,
  Sun,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../i18n/language';
import { UserWordsBadge } from '../morphemes/UserWordsBadge';
import { notifyError } from '../state/notices';
import { usePreferences } from '../state/preferences';
import { currentLink } from '../state/sharing';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { lazyView } from '../ui/lazyView';
import { Boundary } from '../ui/Problem';
import { setPresenting } from './presenting';
import { ROOM_NAMES, ROOMS } from './rooms';

const DIALOGS = {
  share: lazyView(() => import('../share/ShareDialog')),
  saved: lazyView(() => import('../share/SavedWorkDialog')),
  offline: lazyView(() => import('../offline/OfflineDialog')),
  step: lazyView(() => import('../lessons/AddStepDialog')),
};

function ThemeButton(): ReactNode {
  const t = useT();
  const theme = usePreferences((state) => state.theme);
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme === 'system' ? system : theme) === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={next === 'dark' ? Moon : Sun}
      label={next === 'dark' ? t('어둡게', 'Dark theme') : t('밝게', 'Light theme')}
      onClick={() => usePreferences.setState({ theme: next === system ? 'system' : next })}
    />
  );
}

function LanguageButton(): ReactNode {
  const t = useT();
  const other = t.language === 'ko' ? 'en' : 'ko';
  return (
    <Button kind="quiet" lang={other} onClick={() => usePreferences.setState({ language: other })}>
      {t('English', '한국어')}
    </Button>
  );
}

export function EmbeddedHeader(): ReactNode {
  const t = useT();
  const openFully = (): Promise<unknown> =>
    currentLink().then((link) => open(link, '_blank', 'noopener'), notifyError);
  return (
    <header className="header">
      <div className="header-tools">
        <LanguageButton />
        <Button kind="quiet" icon={ExternalLink} onClick={openFully}>
          {t('마디에서 열기', 'Open in Madi')}
        </Button>
      </div>
    </header>
  );
}

export function Header(): ReactNode {
  const t = useT();
  const { room, playing, presenting } = useView();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const ownWork = !playing && !presenting;

  return (
    <header className="header">
      <a className="brand" href="#/compare">
        <img src="./icon.svg" alt="" width={24} height={24} />
        <b lang="ko">마디</b>
        <span lang="en">Madi</span>
      </a>
      <nav className="rooms" aria-label={t('방', 'Rooms')}>
        {ROOM_NAMES.map((name) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={name === (playing ? 'lessons' : room) ? 'page' : undefined}
          >
            {t(ROOMS[name].title)}
          </a>
        ))}
      </nav>
      <div className="header-tools">
        <UserWordsBadge />
        <LanguageButton />
        <ThemeButton />
        {ownWork && room !== 'lessons' && (
          <IconButton
            icon={ListPlus}
            label={t('수업의 한 단계로 담기', 'Add as a lesson step')}
            onClick={() => setDialog('step')}
          />
        )}
        {ownWork && (
          <IconButton
            icon={History}
            label={t('저장된 작업', 'Saved work')}
            onClick={() => setDialog('saved')}
          />
        )}
        {ownWork && (
          <IconButton
            icon={CloudDownload}
            label={t('오프라인으로 쓰기', 'Use offline')}
            onClick={() => setDialog('offline')}
          />
        )}
        <span className="presenter-toggle">
          <IconButton
            icon={presenting ? Minimize : Presentation}
            label={presenting ? t('발표 끝내기', 'Stop presenting') : t('발표하기', 'Present')}
            onClick={() => setPresenting(!presenting)}
          />
        </span>
        <Button kind="primary" icon={Link} onClick={() => setDialog('share')}>
          {t('공유', 'Share')}
        </Button>
      </div>
      {OpenDialog && (
        <Boundary key={dialog}>
          <OpenDialog onClose={() => setDialog(undefined)} />
        </Boundary>
      )}
    </header>
  );
}

import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { useT } from '../i18n/language';
import { EMBEDDED } from '../state/embedded';
import { usePreferences } from '../state/preferences';
import { useView } from '../state/view';
import { lazyView } from '../ui/lazyView';
import { Boundary } from '../ui/Problem';
import { Downloads } from './Downloads';
import { EmbeddedHeader, Header } from './Header';
import { LessonOffer } from './LessonOffer';
import { Notices } from './Notices';
import { usePresenterKeys } from './presenting';
import { ROOMS } from './rooms';

const LessonCard = lazyView(() => import('../lessons/LessonCard'));

export function App(): ReactNode {
  const t = useT();
  const theme = usePreferences((state) => state.theme);
  const { room, playing, presenting, covered, receiving, epoch } = useView();
  usePresenterKeys();
  const { title, question, View } = ROOMS[room];

  useEffect(() => {
    document.documentElement.lang = t.language;
    document.documentElement.dataset.theme = theme;
    document.title = `${t(title)} · ${t('마디', 'Madi')}`;
  }, [t, theme, title]);

  return (
    <>
      {EMBEDDED ? <EmbeddedHeader /> : <Header />}
      <main className="page">
        <Notices />
        {playing ? (
          <Boundary key={playing.id}>
            <LessonCard playing={playing} />
          </Boundary>
        ) : (
          <div className="page-title">
            <h1>{t(question)}</h1>
            <Downloads />
            {room === 'compare' && !presenting && !EMBEDDED && <LessonOffer />}
          </div>
        )}
        <div className={covered ? 'stack covered' : 'stack'} inert={covered}>
          <Boundary key={`${room} ${epoch}`}>{!receiving && <View />}</Boundary>
        </div>
      </main>
    </>
  );
}

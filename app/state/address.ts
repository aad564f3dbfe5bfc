/**
 * The address names a room, `#/decode`, or a lesson's step, `#/lessons/bpe/2`. Work enters it only
 * in a shared link, `#/decode/1.…`, and leaves it once read.
 */
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Wording, wordingOf } from '../../src/errors';
import { isRoom, type RoomName } from '../shell/rooms';
import { EMBEDDED } from './embedded';
import { type Lesson, readLesson } from './lesson';
import { notify, notifyError } from './notices';
import { type Parcel, pathIn, readFile, readPayload } from './parcel';
import { endVisit } from './saving';
import { noteChangedData, openWork } from './sharing';
import { useView } from './view';
import { webStorage } from './webStorage';

/** The teacher's lesson that `#/lessons/open` plays. It lasts as long as the tab. */
const openLesson = create<{ lesson?: unknown }>()(
  persist(() => ({}), {
    name: EMBEDDED ? 'madi-embedded-lesson' : 'madi-lesson',
    storage: webStorage('sessionStorage'),
  }),
);

/** One room sends the visitor to another. A lesson that is playing goes along. */
export function goTo(room: RoomName): void {
  if (EMBEDDED || useView.getState().playing) useView.setState({ room });
  else location.hash = `#/${room}`;
}

export function goToStep(id: string, index: number): void {
  // A frame's steps would fill the history of the page around it.
  if (EMBEDDED) inTurn(() => show(`lessons/${id}/${index + 1}`));
  else location.hash = `#/lessons/${id}/${index + 1}`;
}

export function playLesson(lesson: Lesson, index = 0): void {
  openLesson.setState({ lesson });
  goToStep('open', index);
}

async function show(path: string): Promise<void> {
  const [name, id, step] = path.split('/');
  if (name === 'lessons' && id) {
    const { lesson } = openLesson.getState();
    const { startStep } = await import('../lessons/playing');
    const own = id === 'open' && lesson ? readLesson(lesson) : undefined;
    if (startStep({ id, index: Number(step ?? 1) - 1, lesson: own })) return;
  }
  endVisit();
  useView.setState(({ epoch, playing }) => ({
    room: isRoom(name) ? name : 'compare',
    playing: undefined,
    hidden: [],
    covered: false,
    epoch: playing ? epoch + 1 : epoch,
  }));
}

/** Returns the path that shows it. */
async function receive(source: Promise<Parcel>, refusal: Wording): Promise<string | undefined> {
  try {
    const parcel = await source;
    noteChangedData(parcel);
    if (parcel.lesson) {
      openLesson.setState({ lesson: parcel.lesson });
      return 'lessons/open/1';
    }
    useView.setState({ receiving: true });
    endVisit();
    await openWork(parcel.parts);
    useView.setState(({ epoch }) => ({ epoch: epoch + 1 }));
    return isRoom(parcel.room) ? parcel.room : 'compare';
  } catch (error) {
    const { ko, en } = wordingOf(error);
    const text = {
      ko: `${refusal.ko} ${ko} 하던 작업은 그대로입니다.`,
      en: `${refusal.en} ${en} Your work is as it was.`,
    };
    notify({ kind: 'error', text });
  }
}

async function readAddress(): Promise<void> {
  const path = pathIn(location.hash);
  const [room, payload = ''] = path.split('/');
  if (!/^\d/.test(payload)) return show(path);
  const refusal = { ko: '링크를 열지 못했습니다.', en: 'The link could not be opened.' };
  const opened = (await receive(readPayload(payload), refusal)) ?? room;
  if (!EMBEDDED) history.replaceState(null, '', `#/${opened}`);
  await show(opened);
}

let turn = Promise.resolve();

function inTurn(change: () => Promise<void>): Promise<void> {
  turn = turn
    .then(change)
    .catch(notifyError)
    .then(() => useView.setState({ receiving: false }));
  return turn;
}

export const openFile = (file: File): Promise<void> =>
  inTurn(async () => {
    const refusal = {
      ko: `${file.name} 파일을 열지 못했습니다.`,
      en: `${file.name} could not be opened.`,
    };
    const opened = await receive(readFile(file), refusal);
    if (!opened) return;
    history.pushState(null, '', `#/${opened}`);
    await show(opened);
  });

export function followAddress(): Promise<void> {
  addEventListener('hashchange', () => inTurn(readAddress));
  return inTurn(readAddress);
}

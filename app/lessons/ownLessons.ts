/** The lessons that this visitor wrote or kept, saved as they change. */
import { create } from 'zustand';
import { once } from '../../src/once';
import { type Lesson, readLesson } from '../state/lesson';
import { dismiss, type Notice, notify, notifyError } from '../state/notices';
import { openRecords, type Place, randomId } from '../state/records';
import { NOT_SAVED } from '../state/saving';
import { checkVersion } from '../state/schema';

const records = openRecords('madi-lessons');
const places = new Map<string, Place>();
const unsaved = new Set<string>();
let writes = Promise.resolve();

export const UNTITLED = { ko: '제목 없음', en: 'Untitled' };

interface OwnLessons {
  /** Newest first. */
  readonly lessons: readonly { key: string; lesson: Lesson }[];
  /** The one that is open in the editor, and that gets the next step. */
  readonly editing?: string;
}

export const useOwnLessons = create<OwnLessons>(() => ({ lessons: [] }));

export const loadOwnLessons = once(async () => {
  const stored = await records.list().catch(() => []);
  const lessons = stored.flatMap(({ id, revision, version, content }) => {
    try {
      checkVersion(version);
      places.set(id, { id, revision });
      return [{ key: id, lesson: readLesson(content) }];
    } catch (error) {
      notifyError(error);
      return [];
    }
  });
  useOwnLessons.setState((own) => ({ lessons: [...own.lessons, ...lessons] }));
});

async function write(key: string): Promise<void> {
  const lesson = useOwnLessons.getState().lessons.find((own) => own.key === key)?.lesson;
  const place = places.get(key);
  if (lesson) places.set(key, await records.write(lesson, place));
  else if (place) await records.remove(place.id);
}

/** A lesson that storage refuses is tried again with the next change to any lesson. */
function save(changed: string): void {
  unsaved.add(changed);
  writes = writes.then(async () => {
    // The newest change first, since a deletion may make room for the others.
    for (const key of [...unsaved].reverse()) {
      unsaved.delete(key);
      await write(key).catch(() => {
        unsaved.add(key);
        notify(NOT_SAVED);
      });
    }
  });
}

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

let announced: Notice | undefined;

/** Says that a step was added, in place of the last such notice. Without one, only clears that. */
export function announceStep(notice?: Notice): void {
  if (announced) dismiss(announced);
  announced = notice;
  if (notice) notify(notice);
}

export function addLesson(lesson: Lesson): void {
  const key = randomId();
  useOwnLessons.setState(({ lessons }) => ({
    lessons: [{ key, lesson }, ...lessons],
    editing: key,
  }));
  save(key);
}

export function changeLesson(key: string, lesson: Lesson): void {
  useOwnLessons.setState(({ lessons }) => ({
    lessons: lessons.map((own) => (own.key === key ? { key, lesson } : own)),
    editing: key,
  }));
  save(key);
}

export function removeLesson(key: string): void {
  useOwnLessons.setState(({ lessons }) => ({ lessons: lessons.filter((own) => own.key !== key) }));
  save(key);
}

/** Saves the store as it changes, and moves between lines of work without losing any. */
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { wordingOf } from '../../src/errors';
import { EMBEDDED } from './embedded';
import { dismiss, type Notice, notify } from './notices';
import { openRecords, type Place, type SavedRecord } from './records';
import {
  checkVersion,
  INITIAL_WORK,
  PART_NAMES,
  type PartName,
  pickParts,
  readParts,
  type Work,
} from './schema';
import { useWork } from './store';
import { webStorage } from './webStorage';

/** Each holds only the parts that the visitor changed; the rest follow the current examples. */
export const savedWork = openRecords('madi-work');

interface Tab {
  /** The record that this tab writes to. */
  place?: Place;
  /** Parts changed in this tab. Share offers these, and leaves older work out unless asked. */
  touched: PartName[];
}

export const useTab = create<Tab>()(
  persist((): Tab => ({ touched: [] }), {
    name: 'madi-tab',
    storage: webStorage('sessionStorage'),
  }),
);

const differing = (a: Work, b: Work): PartName[] =>
  PART_NAMES.filter((name) => a[name] !== b[name]);

export const changedParts = (work = useWork.getState()): PartName[] =>
  differing(work, INITIAL_WORK);

export const NOT_SAVED: Notice = {
  kind: 'error',
  text: {
    ko: '브라우저 저장소가 가득 찼거나 막혀 있어 저장하지 못합니다. 이 탭에서는 계속 쓸 수 있고, 공유를 눌러 링크나 파일로 보관할 수 있습니다.',
    en: "The browser's storage is full or blocked, so your work is not being saved. It stays in this tab, and Share can keep it as a link or a file.",
  },
};

let saved = INITIAL_WORK;
let writes = Promise.resolve();
let failing = false;
/** The visitor's own work, while the store shows something that is not to be saved. */
let setAside = EMBEDDED ? INITIAL_WORK : undefined;

const ownWork = (): Work => setAside ?? useWork.getState();

/** True while the visitor's work exists in this tab alone. */
export const isUnsaved = (): boolean => failing && ownWork() !== saved;

function noteFailure(failed: boolean): void {
  if (failed !== failing) (failed ? notify : dismiss)(NOT_SAVED);
  failing = failed;
}

/** Writes run in turn, and each takes the newest state, so a burst of changes costs two. */
export function save(): Promise<void> {
  writes = writes
    .then(async () => {
      const work = ownWork();
      if (work === saved) return;
      const content = pickParts(work, changedParts(work));
      useTab.setState({ place: await savedWork.write(content, useTab.getState().place) });
      saved = work;
      noteFailure(false);
    })
    .catch(() => noteFailure(true));
  return writes;
}

/** `stored` is what the tab's record holds. */
function resume(work: Work, tab: Tab, stored = work): void {
  saved = stored;
  if (setAside) setAside = work;
  else useWork.setState(work, true);
  useTab.setState(tab);
}

function reportUnread(error: unknown): void {
  const { ko, en } = wordingOf(error);
  notify({
    kind: 'error',
    text: {
      ko: `저장된 작업 가운데 읽지 못한 것이 있어 그대로 두었습니다. ${ko}`,
      en: `Some saved work could not be read, and was left as it is. ${en}`,
    },
  });
}

/** One damaged room does not cost the others, which then go on in a new record. */
function resumeRecord({ id, revision, version, content }: SavedRecord, touched: PartName[]): void {
  const work = { ...INITIAL_WORK };
  let place: Place | undefined = { id, revision };
  for (const [name, part] of Object.entries(content)) {
    try {
      checkVersion(version);
      Object.assign(work, readParts({ [name]: part }));
    } catch (error) {
      reportUnread(error);
      place = undefined;
    }
  }
  resume(work, { place, touched });
}

/** Opens this tab's record, or else the newest, and saves from then on. */
export async function resumeWork(): Promise<void> {
  if (EMBEDDED) return;
  const records = (await savedWork.list().catch(() => noteFailure(true))) ?? [];
  const { place, touched } = useTab.getState();
  const own = records.find(({ id }) => id === place?.id);
  const record = own ?? records[0];
  useTab.setState({ place: undefined, touched: [] });
  if (record) resumeRecord(record, own ? touched : []);
  useWork.subscribe((work, before) => {
    if (setAside || work === saved) return;
    useTab.setState((tab) => ({
      touched: [...new Set([...tab.touched, ...differing(work, before)])],
    }));
    save();
  });
  addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault());
}

type GoBack = () => Promise<void>;

/** Saves the present line of work before another takes its place. */
async function leaveWork(): Promise<GoBack> {
  await save();
  const [work, stored, { place, touched }] = [ownWork(), saved, useTab.getState()];
  return async () => {
    await save();
    resume(work, { place, touched }, stored);
    await save();
  };
}

export async function openRecord(record: SavedRecord): Promise<GoBack> {
  const goBack = await leaveWork();
  resumeRecord(record, []);
  return goBack;
}

/** Starts a new line of work. */
export async function branchWork(work: Work): Promise<GoBack> {
  if (setAside) {
    const shown = useWork.getState();
    useWork.setState(work, true);
    // Once the lesson is over, its state must not take the place of the visitor's own.
    return async () => setAside && useWork.setState(shown, true);
  }
  const goBack = await leaveWork();
  useTab.setState({ place: undefined, touched: [] });
  useWork.setState({ ...work }, true);
  await save();
  return goBack;
}

/** Shows parts over the worked examples, live but unsaved, until `endVisit`. */
export function visit(parts: Partial<Work>): void {
  setAside ??= useWork.getState();
  useWork.setState({ ...INITIAL_WORK, ...parts }, true);
}

export function endVisit(): void {
  if (!setAside || EMBEDDED) return;
  useWork.setState(setAside, true);
  setAside = undefined;
}

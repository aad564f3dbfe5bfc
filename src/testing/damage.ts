/** Damaged copies of valid files. Set DAMAGE_SCALE and DAMAGE_SEED for a longer or another campaign. */
import fc from 'fast-check';
import { readAsset } from '../../tools/assets';
import { MadiError } from '../errors';

const SCALE = Number(process.env.DAMAGE_SCALE ?? 1);
const SEED = Number(process.env.DAMAGE_SEED ?? 1);

const place = fc.noBias(fc.nat());
const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0xff, ...Buffer.from('\n\t ",9')));

const EDITS = {
  replace: (file, at, _, bytes) => [file.subarray(0, at), bytes, file.subarray(at + bytes.length)],
  insert: (file, at, _, bytes) => [file.subarray(0, at), bytes, file.subarray(at)],
  remove: (file, at, length) => [file.subarray(0, at), file.subarray(at + length)],
  repeat: (file, at, length) => [file.subarray(0, at + length), file.subarray(at)],
  cut: (file, at) => [file.subarray(0, at)],
};

const edit = fc.tuple(
  fc.constantFrom('replace', 'replace', 'replace', ...Object.keys(EDITS)),
  place,
  fc.integer({ min: 1, max: 40 }),
  fc.array(byte, { minLength: 1, maxLength: 4 }),
);

/** Bytes changed, added, lost or repeated, or the end cut off. */
export const damagedBytes = (file) =>
  fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (held, [kind, at, length, bytes]) =>
          new Uint8Array(
            Buffer.concat(EDITS[kind](held, at % (held.length || 1), length, Buffer.from(bytes))),
          ),
        file,
      ),
    );

const WRONG_VALUES = [
  undefined,
  null,
  true,
  -1,
  0,
  1.5,
  2 ** 32,
  '',
  'x',
  '(',
  [],
  {},
  [[]],
  [null],
];

/** Still JSON, but with one value replaced or left out. A short list gets as many as a long one. */
export function damagedJson(file) {
  function spoil(value, [pick, ...deeper], wrong) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (pick === undefined || keys.length === 0) return wrong;
    const key = keys[pick % keys.length];
    const copy = Array.isArray(value) ? [...value] : { ...value };
    return Object.assign(copy, { [key]: spoil(value[key], deeper, wrong) });
  }
  const parsed = JSON.parse(Buffer.from(file).toString());
  return fc
    .tuple(fc.array(place, { minLength: 1, maxLength: 6 }), fc.constantFrom(...WRONG_VALUES))
    .map(([path, wrong]) => Buffer.from(JSON.stringify(spoil(parsed, path, wrong))));
}

/** Reads `public/`, but gives `copy` for one file. */
export const withAsset = (path, copy) => async (wanted) =>
  wanted === path ? copy : readAsset(wanted);

/** `use` must finish, or fail with a `MadiError`, for each damaged copy. */
export const expectResultOrRefusal = (copies, use, runs) =>
  fc.assert(
    fc.asyncProperty(copies, async (copy) => {
      try {
        await use(copy);
      } catch (error) {
        if (!(error instanceof MadiError)) throw error;
      }
    }),
    {
      seed: SEED,
      numRuns: runs * SCALE,
      endOnFailure: true,
      // The copy may be megabytes long, and the seed and path give it again.
      reporter({ failed, seed, counterexamplePath, errorInstance }) {
        if (!failed) return;
        throw new Error(`Seed ${seed}, copy ${counterexamplePath}`, { cause: errorInstance });
      },
    },
  );

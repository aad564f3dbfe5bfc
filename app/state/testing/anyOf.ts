import fc from 'fast-check';
import * as v from 'valibot';
import { koreanText } from '../../../src/testing/koreanText';

const stepsOf = (schema) => schema.pipe?.flatMap(stepsOf) ?? [schema];
const bound = (schema, ...types) =>
  stepsOf(schema).find(({ type }) => types.includes(type))?.requirement;

const oneOf = ({ options }) => fc.oneof(...options.map(anyOf));
const orElse = (empty) => (schema) => fc.option(anyOf(schema.wrapped), { nil: empty });

const KINDS = {
  boolean: fc.boolean,
  literal: ({ literal }) => fc.constant(literal),
  picklist: ({ options }) => fc.constantFrom(...options),
  string: () => fc.oneof(koreanText, fc.constantFrom('한글 100% & 😀+#', '__proto__', '"\\', '가')),
  number: (schema) =>
    fc.constantFrom(
      ...[-1, 0, 0.1 + 0.7, 0.99, 1, 2, 10, 1e-7, 500],
      bound(schema, 'min_value') ?? 0,
      bound(schema, 'max_value') ?? 0,
    ),
  array(schema) {
    const minLength = bound(schema, 'min_length', 'length') ?? 0;
    const maxLength = Math.min(bound(schema, 'max_length', 'length') ?? 3, minLength + 3);
    return fc.array(anyOf(schema.item), { minLength, maxLength });
  },
  object: ({ entries }) =>
    fc.record(Object.fromEntries(Object.entries(entries).map(([key, one]) => [key, anyOf(one)]))),
  union: oneOf,
  variant: oneOf,
  optional: orElse(undefined),
  nullable: orElse(null),
  nullish: orElse(null),
};

/** Generates what a schema accepts, its bounds included, so that a new field is covered unasked. */
export function anyOf(schema) {
  if (!KINDS[schema.type]) throw new Error(`Add ${schema.type} to anyOf's kinds.`);
  return KINDS[schema.type](schema)
    .filter((value) => v.is(schema, value))
    .map((value) => v.parse(schema, value));
}

/** Protocol buffer messages described by a table of fields, which serves reading and writing. */

import { BinaryReader, type BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { fromUtf8 } from '../../utf8';

export interface Codec<Value> {
  readonly wireType: WireType;
  /** `before` is the field's value so far, which a repeated field adds to. */
  read(reader: BinaryReader, before: Value): Value;
  write(writer: BinaryWriter, field: number, value: Value): void;
}

type Fields<Message> = {
  readonly [Name in keyof Message]-?: readonly [field: number, Codec<Message[Name]>];
};

export const scalar = <Value>(
  wireType: WireType,
  read: (reader: BinaryReader) => Value,
  write: (writer: BinaryWriter, value: Value) => void,
): Codec<Value> => ({
  wireType,
  read,
  write(writer, field, value) {
    if (value !== undefined) write(writer.tag(field, wireType), value);
  },
});

export const int = scalar(
  WireType.Varint,
  (from) => from.int32(),
  (to, value) => to.int32(value),
);
export const bool = scalar(
  WireType.Varint,
  (from) => from.bool(),
  (to, value) => to.bool(value),
);
export const float = scalar(
  WireType.Bit32,
  (from) => from.float(),
  (to, value) => to.float(value),
);
export const bytes = scalar<Uint8Array>(
  WireType.LengthDelimited,
  // Copied, so that a stored model does not drag the whole file along.
  (from) => new Uint8Array(from.bytes()),
  (to, value) => to.bytes(value),
);
export const string = scalar(
  WireType.LengthDelimited,
  (from) => fromUtf8(from.bytes()),
  (to, value) => to.string(value),
);

export const repeated = <Value>(codec: Codec<Value>): Codec<readonly Value[]> => ({
  wireType: codec.wireType,
  read(reader, before) {
    // An empty list is a default that all messages share.
    const values = before.length > 0 ? (before as Value[]) : [];
    values.push(codec.read(reader, values[0]));
    return values;
  },
  write(writer, field, values) {
    for (const value of values) codec.write(writer, field, value);
  },
});

export function message<Message extends object>(fields: Fields<Message>, defaults: Message) {
  const entries = Object.entries(fields) as [
    keyof Message,
    [number, Codec<Message[keyof Message]>],
  ][];
  const byNumber = new Map(entries.map(([name, [field, codec]]) => [field, { name, codec }]));
  function parse(data: Uint8Array): Message {
    const reader = new BinaryReader(data);
    const result = { ...defaults };
    while (reader.pos < reader.len) {
      const [field, wireType] = reader.tag();
      const known = byNumber.get(field);
      if (known?.codec.wireType !== wireType) reader.skip(wireType, field);
      else result[known.name] = known.codec.read(reader, result[known.name]);
    }
    return result;
  }
  function serialize(value: Message, writer: BinaryWriter): BinaryWriter {
    for (const [name, [field, codec]] of entries) {
      if (!Object.is(value[name], defaults[name])) codec.write(writer, field, value[name]);
    }
    return writer;
  }
  const nested = scalar(
    WireType.LengthDelimited,
    (from) => parse(from.bytes()),
    (to, value) => serialize(value, to.fork()).join(),
  );
  return { ...nested, parse, serialize };
}

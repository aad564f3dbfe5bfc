/** A packed file is a row of sections, each either JSON or whole numbers of seven bits a byte. */
import { damagedAsset, type ReadAsset } from '../../assets';

export class Section {
  at = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly path: string,
  ) {}

  get hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  next(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (!(byte > 127)) return value;
    }
  }

  /** The lowest bit is the sign. */
  nextSigned(): number {
    const value = this.next();
    return (value >>> 1) ^ -(value & 1);
  }

  json<Value>(): Value {
    try {
      return JSON.parse(new TextDecoder().decode(this.bytes));
    } catch (cause) {
      throw damagedAsset(this.path, cause);
    }
  }
}

/** A file opens with the number of its sections and the length of each. */
export async function readSections(readAsset: ReadAsset, name: string): Promise<Section[]> {
  const path = `dictionary/${name}.pack`;
  const file = await readAsset(path);
  const head = new Section(file, path);
  const lengths = Array.from({ length: head.next() & 127 }, () => head.next());
  let end = head.at;
  const sections = lengths.map((length) => {
    end += length;
    return new Section(file.subarray(end - length, end), path);
  });
  if (end !== file.length || sections.length === 0) throw damagedAsset(path);
  return sections;
}

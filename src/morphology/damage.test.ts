import { expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { damagedBytes, expectResultOrRefusal, withAsset } from '../testing/damage';
import { loadAnalyzer } from './analyzer';
import { loadUserRules } from './dictionary/userRules';
import fixture from './fixtures/mecab-ko.json';
import { nBest } from './nBest';
import { readUserCsv, writeUserCsv } from './userCsv';

const TEXT = '아버지가 방에 들어가신다. 쀍똟 abc 123 😀 漢字를 봤다';

test('a damaged user dictionary is refused, or is used and saved whole', async () => {
  const [stock, rules] = await Promise.all([loadAnalyzer(readAsset), loadUserRules(readAsset)]);
  async function use(copy) {
    const { entries } = readUserCsv(new TextDecoder().decode(copy), rules);
    const line = entries.map(({ surface }) => surface).join(' ');
    const { lattice } = await stock.withUserEntries(entries).inspect();
    expect(nBest(lattice(line), 2)[0].cost).toBeTypeOf('number');
    expect(readUserCsv(writeUserCsv(entries), rules).entries).toEqual(entries);
  }
  await expectResultOrRefusal(damagedBytes(Buffer.from(fixture.csv)), use, 100);
});

// Gzip's checksum stands before these readers, so this damage is done after unpacking.
test.each(['words', 'connections', 'features', 'user'])(
  'a damaged %s.pack works or is refused',
  async (name) => {
    const path = `dictionary/${name}.pack`;
    async function use(copy) {
      const read = withAsset(path, copy);
      const found =
        name === 'user'
          ? readUserCsv(fixture.csv, await loadUserRules(read)).entries
          : (await (await loadAnalyzer(read)).inspect()).parse(TEXT);
      expect(found.length).toBeGreaterThan(0);
    }
    await expectResultOrRefusal(damagedBytes(await readAsset(path)), use, 3);
  },
);

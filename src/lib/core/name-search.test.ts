import { expect, test } from 'vitest';
import { nameMatcher } from './name-search';

test.each([
  ['zoe', 'Zoë'],
  ['Zoë', 'ZOE'],
  ['maria jose', 'José María'],
  ['Berg, Ana', 'Ana Berg'],
  ["d'arcy", 'D’Arcy'],
  ['oneil', "O'Neil"],
  ['anne marie', 'Anne-Marie'],
  ['strasse', 'Straße'],
  ['mueller', 'Müller'],
  ['Müller', 'Mueller'],
  ['soren', 'Søren'],
  ['lukasz', 'Łukasz'],
  ['dang thi', 'Ðặng Thị'],
  ['isik', 'Işık'],
  ['ipek', 'İpek'],
  ['sam 2', 'Ｓａｍ ٢'],
  ['サクラ', '田中さくら'],
  ['민준', '김민준'],
  ['احمد', 'أَحمد'],
  ['guest', 'Guest'],
  ['???', '???']
])('%s finds %s', (search, name) => expect(nameMatcher(search)(name)).toBe(true));

test.each([
  ['ana chen', 'Ana Berg'],
  ['zoey', 'Zoë'],
  ['?', 'Sam'],
  ['guest', 'Sam']
])('%s does not find %s', (search, name) => expect(nameMatcher(search)(name)).toBe(false));

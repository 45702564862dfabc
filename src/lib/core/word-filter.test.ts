import { faker as german } from '@faker-js/faker/locale/de';
import { faker as austrian } from '@faker-js/faker/locale/de_AT';
import { faker as swiss } from '@faker-js/faker/locale/de_CH';
import { faker as english } from '@faker-js/faker/locale/en';
import { faker as brazilian } from '@faker-js/faker/locale/pt_BR';
import { faker as portuguese } from '@faker-js/faker/locale/pt_PT';
import { expect, test } from 'vitest';
import { tidyName } from './names';
import { GERMAN } from './rude-german';
import { PORTUGUESE } from './rude-portuguese';
import { nameProblem } from './word-filter';

const isBlocked = (name) => nameProblem(tidyName(name))?.code === 'name.blocked';
const listOf = (text) => text.split(/,\s*/);

function namesFrom({ definitions: { person } }) {
  return [person.first_name, person.last_name].flatMap((lists) => Object.values(lists).flat());
}

test.each([
  ['English', [english], 3500],
  ['German', [german, austrian, swiss], 3000],
  ['Portuguese', [brazilian, portuguese], 400]
])('accepts common first and family names in %s', (_, countries, atLeast) => {
  const names = [...new Set(countries.flatMap(namesFrom))];
  expect(names.length).toBeGreaterThan(atLeast);
  expect(names.filter(isBlocked)).toEqual([]);
});

test('accepts names and ordinary words that resemble rude ones, or that the sources list', () => {
  const harmless = `Pinto, Amador, Aranha, Fischer, Ariano, Coito, Pau, Rola, Xana, Lolita, Mané,
    Pica, Porras, Cunha, Cuca, Cù, Cửu, Fodé, Merdan, Bichara, Boston, Cornélio, Carvalho, Caetano,
    Putatunda, Computador, Disputa, Enviado, Cerveja, Frango, Marschall, Barsch, Harsch, Fickert,
    Fickenscher, Schwarzenegger, Schiesser, Wichmann, Mose, Moses, Möser, Nutter, Hurel, Tittel,
    Muschiol, Rosette, Kimme, Mufti, Vögel, Schwan, Huso, Ana C. Uchoa, J. P. Sá, Jürgen Weiß, Си`;
  expect(listOf(harmless).filter(isBlocked)).toEqual([]);
});

test('refuses every listed word', () => {
  const words = [GERMAN, PORTUGUESE].flatMap((list) => listOf(`${list.anywhere},${list.asWords}`));
  expect(words.filter((word) => !isBlocked(word))).toEqual([]);
});

test.each([
  ['case and accents', 'SCHEIẞE, Scheiße, Möse, Dödel, Fötze, Hurensöhne, cuzão, Otário, Cú, PÜTA'],
  ['spaces', 'f i c k, m.ö.s.e, s c h e i ß e, p-u-t-a, p u t 4, Fick_Dich, foda-se, filhodaputa'],
  ['leetspeak', 'f1ck, 4rsch, W1ch$er, Hur3ns0hn, p0rr4, m3rd@, c4r4lh0, v1ad0'],
  ['repeats and look-alikes', 'Fiiick, Arrrsch, Wixxer, porrrra, putaaa, рuta, ｍｅｒｄａ'],
  ['other words', 'xXhureXx, DerFicker, duarsch, arschgesicht, Puta69, seucu, AnaPuta, ocaralho']
])('sees German and Portuguese through %s', (_, names) => {
  expect(listOf(names).filter((name) => !isBlocked(name))).toEqual([]);
});

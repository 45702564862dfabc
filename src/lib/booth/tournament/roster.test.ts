import { describe, expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import cases from '$tests/cases/players.json';
import { rostersIn } from './roster';

const playersOf = (count) => Array.from({ length: count }, (_, at) => `Player ${at + 1}`);

describe('a pasted list', () => {
  test.each([
    'Ana\nBo Li\nZoë',
    '\ufeff\r\n  Ana \r\n\r\n Bo  Li\r\nZoë\r\n\r\n',
    'Ana\rBo Li\rZoë',
    'Ana, Bo Li,Zoë,',
    'Ana; Bo Li; Zoë',
    '1. Ana\n2) Bo Li\n#3 Zoë',
    '1. Ana, 2. Bo Li, 3. Zoë',
    '1 Ana\n2 Bo Li\n3 Zoë',
    'Ana\n\nBo Li, Zoë\nana',
    '1st: Ana\n2nd - Bo Li\n(3) Zoë',
    '- Ana\n* Bo Li\n•Zoë',
    'Friday’s players:\n-----\nAna\nBo Li\nZoë',
    'Seed\tName\tScore\n1\tAna\t45,000\n2\tBo Li\t39,100\n3\tZoë\t0',
    '１\tAna\n２\tBo Li\n３\tZoë',
    'Ana\tana@example.org\nBo Li\tbo.li@example.org\nZoë',
    '"Ana", "Bo Li", "Zoë"',
    '"Ana" <ana@example.org>, Bo Li <bo@example.org>, Zoë (zoe@example.org)',
    'Ana - ana@example.org\nBo Li bo@example.org\nZoë',
    'Ana\nBo Li\nZoë\nTotal: 3',
    '```tsv\n# Exported: today\nAna\t1\nBo Li\t2\nZoë\t3\n```',
    'Name;Seed\nAna;1\nBo\tLi;2\nZoë;3',
    'Timestamp,Email Address,Your name,Team\n1/2/2026 9:00 AM,a@b.org,Ana,Red\n1/2/2026 9:05 AM,b@b.org,Bo Li,Blue\n,,Zoë,Red',
    'Name;Vorname\n;Ana\nLi;Bo\n;Zoë',
    'Nome;Sobrenome;Pontos\nAna;;1\nBo;Li;2\nZoë;;3',
    'Carimbo de data/hora,Endereço de e-mail,Seu nome,Equipe\n1/2/2026,a@b.org,Ana,Azul\n1/2/2026,b@b.org,Bo Li,Verde\n,,Zoë,Roxa',
    'Equipe\tPrimeiro nome\tSobrenome\nAzul\tAna\t\nVerde\tBo\tLi\nRoxa\tZoë\t',
    'Jogadores\nAna\nBo Li\nZoë\nSoma: 3',
    'Imię\tPunkty\nAna\t12\nBo Li\t7\nZoë\t3',
    'Hall 3\n\nAna\tRed\tyes\nBo Li\tRed\tno\nZoë\tRed\tyes',
    '| Name | Score |\n|---|---|\n| Ana | 1 |\n| Bo Li | 2 |\n| Zoë | 3 |',
    'Ana\nBo Li\nANA\nZoë\nzoe\u0308'
  ])('%j is tidied', (text) =>
    expect(rostersIn(text)[0]).toMatchObject({ names: ['Ana', 'Bo Li', 'Zoë'], problem: null })
  );

  test.each(cases)('$pasted holds $players', ({ pasted, players }) =>
    expect(rostersIn(pasted)[0]).toMatchObject({ names: players, problem: null })
  );

  test('offers the other ways to read a table', () => {
    expect(rostersIn('Berg, Ana\nChen, Bo').map(({ names }) => names)).toEqual([
      ['Berg Ana', 'Chen Bo'],
      ['Berg', 'Chen'],
      ['Ana Berg', 'Bo Chen'],
      ['Ana', 'Bo'],
      ['Berg', 'Ana', 'Chen', 'Bo']
    ]);
  });

  test('names each row that it leaves out', () => {
    const [{ notes }] = rostersIn('Name,Email\nAna,a@b.org\n,c@b.org\nBo,b@b.org\nTotal,2');
    expect(notes.map(explain).join(' ')).toMatch(
      /“Name, Email”.*“Total, 2”.*“c@b.org” has no name/
    );
  });

  test('keeps numbers and marks that are part of a name', () => {
    const names = [
      '50 Cent',
      '2Pac',
      'R2-D2',
      'M@x',
      '"Ace" Kim',
      '<b>x</b>',
      '=SUM(A1)',
      'Nick',
      'C9 | Ana'
    ];
    expect(rostersIn(names.join('\n'))[0].names).toEqual(names);
  });

  test('says what it changed, and keeps shortened names apart', () => {
    const { names, notes } = rostersIn(
      'Kim, Jo\nSam\nsam\nAlexandria Smithson\nAlexandria Smithers'
    )[0];
    expect(names).toEqual(['Kim', 'Jo', 'Sam', 'Alexandria Smit', 'Alexandria Sm 2']);
    expect(notes.map(explain).join(' ')).toMatch(
      /another player.*sam is listed more than once.*shortened to Alexandria Smit\./
    );
  });

  test.each([
    ['', 'at least 2'],
    ['Sam\nSam', 'That is 1 player'],
    [playersOf(65).join('\n'), 'That is 65 players. The limit is 64'],
    ['x'.repeat(30_000), 'far too long']
  ])('is refused with the cause (%#)', (text, cause) =>
    expect(explain(rostersIn(text)[0].problem)).toContain(cause)
  );
});

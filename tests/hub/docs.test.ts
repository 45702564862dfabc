import { expect, test } from 'vitest';
import { SENTENCES } from '$lib/core/errors/explain-all';
import { DOCUMENTED_REFUSALS } from '../support/documented-refusals';

/** The names of the values that a sentence reads from its data. */
function dataReadBy(sentence) {
  const names = [];
  sentence(new Proxy({}, { get: (_, name) => names.push(name) }));
  return names;
}

test('docs/hub.md lists each of the hub’s refusal codes with its data, and no other', () => {
  const real = Object.entries(SENTENCES)
    .filter(([code]) => code.startsWith('hub.'))
    .map(([code, sentence]) => [code, dataReadBy(sentence)]);
  const documented = DOCUMENTED_REFUSALS.map(({ code, data }) => [code, data]);
  expect(documented.sort()).toEqual(real.sort());
});

import { expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import { refusalIn } from './hub-error';

const error = 'The hub’s own words.';

test.each([
  ['a known code', { error, code: 'hub.noSuchRun' }, 'The hub has no such run.'],
  [
    'a known code with data',
    { error, code: 'hub.tooManyMessages', data: { seconds: 3 } },
    'Too many messages. Try again in 3 s.'
  ],
  ['a known code without its data', { error, code: 'hub.tooManyMessages' }, error],
  ['a code from a newer hub', { error, code: 'hub.somethingNew' }, error],
  ['a code that every object inherits', { error, code: 'toString' }, error],
  ['no code, from an older hub', { error }, error],
  ['no sentence', { code: 'hub.noSuchRun' }, 'Something answered, but it was not a Thrifty hub.']
])('a refusal with %s', (_, answer, sentence) =>
  expect(explain(refusalIn(answer, 404))).toBe(sentence)
);

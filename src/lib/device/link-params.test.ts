import { expect, test } from 'vitest';
import { linkParams } from './link-params';

const QUERY = '?room=BCDF&hub=https%3A%2F%2Fhub.example%2F';

test.each([
  QUERY,
  `${QUERY}?utm_source=chat`,
  `${QUERY}).`,
  `?utm_source=chat${QUERY}`,
  QUERY.replace('&', '&amp;')
])('reads %s', (search) =>
  expect(Object.fromEntries(linkParams(search))).toMatchObject({
    room: 'BCDF',
    hub: 'https://hub.example/'
  })
);

import { expect, test } from 'vitest';
import { rejectionOf } from '$tests/support/refusal';
import { reencodePicture } from './picture';

test('a picture of more than 10 MB is refused before it is decoded', async () => {
  const file = new Blob([new Uint8Array(10 * 2 ** 20 + 1)]);
  expect(await rejectionOf(reencodePicture(file, 512))).toContain('the limit is 10 MB');
});

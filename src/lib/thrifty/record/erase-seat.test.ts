import { expect, test } from 'vitest';
import { startEvent } from '$tests/support/event-devices';
import { playerFor, write } from './device-log';
import { draft } from './kinds';
import { editPlayer, erasePlayer } from './moderation';

test('erasing a name that only a seat still has leaves the renamed player’s runs as they are', async () => {
  const { hall, laptop } = await startEvent();
  const run = await laptop.play('Jo-Ann', 0);
  await laptop.act(async (log) => {
    const about = hall.newId();
    const player = await playerFor(log, 'Jo-Ann');
    await write(log, [
      draft('tournament', { size: 4 }, { about }),
      draft('seat', { seat: 0, name: 'Jo-Ann' }, { about, player })
    ]);
    await editPlayer(log, run, { name: 'Cy', staff: true });
    await erasePlayer(log, 'Jo-Ann');
  });
  expect(laptop.runWith(run.id)).toMatchObject({ name: 'Cy', staff: true, hidden: false });
  expect(laptop.stored()).not.toContain('Jo-Ann');
});

// Pictures of Risk Bag. They land in test-results/screens.
import { botMatch } from '$lib/riskbag/players/simulation';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { button, fromMoreGames, test } from '../support/app';
import { leaveMatch } from '../support/riskbag';

const NAMES = ['Player One', 'Cipher', 'Glitch', 'Daemon', 'Packet', 'Kernel', 'Nonce', 'Socket'];

/** The first state of a simulated match that fits, with a person in the seat that is to move. */
function scene(players, fits) {
  for (let seed = 1; ; seed++) {
    const match = [...botMatch(CURRENT_RULES, Array(players).fill('steady'), seed)].find((state) =>
      fits(state, state.seats[state.waiting[0]])
    );
    if (!match) continue;
    const you = match.waiting[0] ?? 0;
    const seats = match.seats.map((seat, at) => ({
      ...seat,
      name: NAMES[(at - you + players) % players],
      bot: at === you ? null : 'steady'
    }));
    return { ...match, seats };
  }
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [844, 390],
  [820, 1180],
  [1180, 820]
]) {
  test(`Risk Bag at ${width}x${height}`, async ({ page }) => {
    const shoot = async (name, settleMs = 900) => {
      await page.waitForTimeout(settleMs);
      await page.screenshot({ path: `test-results/screens/${width}x${height}-rb-${name}.png` });
    };
    const show = async (match) => {
      await page.goto('board/');
      await leaveMatch(page, match);
      await page.goto('riskbag/');
      await page.getByRole('heading').first().waitFor();
    };
    await page.setViewportSize({ width, height });
    await page.goto('./');
    await shoot('title', 1500);
    await fromMoreGames(page, 'Risk Bag');
    await shoot('lobby');
    await button(page, 'Rules').click();
    await page.getByText('Logic Bomb').scrollIntoViewIfNeeded();
    await shoot('cards', 400);
    await show(
      scene(
        8,
        ({ phase, round, hand }, own) =>
          phase === 'turn' && round > 3 && hand.short && hand.pcb && own.items.length > 1
      )
    );
    await shoot('turn');
    await button(page, 'Draw').click();
    await shoot('draw', 250);
    await show(
      scene(
        8,
        ({ phase, round }, own) => phase === 'market' && round === 2 && own.offers.length === 3
      )
    );
    await shoot('market');
    await show(scene(3, ({ phase }, own) => phase === 'turn' && own.items.includes('ransomware')));
    await button(page, 'Ransomware').first().click();
    await shoot('aim');
    await show(scene(8, ({ phase }) => phase === 'over'));
    await shoot('podium', 1300);
  });
}

import { afterBeats } from '$lib/quest/rules/absence';
import { companionsAt } from '$lib/quest/rules/companions';
import { NEW_ADVENTURE, strikeWithSave } from '$lib/quest/rules/fight';
import { gearAt, levelAt } from '$lib/quest/rules/levels';
import { project } from '$lib/quest/rules/projection';
import { DAY_BEATS } from '$lib/quest/rules/tuning';
import { isStageOpen, zoneOf } from '$lib/quest/rules/world';

export const traitsAt = (savings, more = {}) => ({
  level: levelAt(savings),
  gear: gearAt(savings),
  boosts: { sharpen: 0, potion: 0, forge: 0, charm: 0 },
  products: [],
  ...more
});

/**
 * A saver who starts from nothing, pays in once at the start of each month, and does nothing else:
 * no interest, boost, lesson or product. The waits are the longest, in days.
 */
export function simulateSaver(monthly, days = 365) {
  let adventure = NEW_ADVENTURE;
  let [savings, months, lastNews, lastWithoutRanks] = [0, 0, 0, 0];
  const waits = { wait: 0, waitWithoutRanks: 0 };
  for (let day = 0; day < days; day++) {
    const before = { ...adventure, level: levelAt(savings) };
    if (day >= (months * 365) / 12) {
      savings = project(0, { monthly, yearlyPercent: 0 }, ++months);
      strikeWithSave((adventure = { ...adventure }), traitsAt(savings), false);
    }
    adventure = afterBeats(adventure, traitsAt(savings), DAY_BEATS);
    waits.wait = Math.max(waits.wait, day - lastNews);
    waits.waitWithoutRanks = Math.max(waits.waitWithoutRanks, day - lastWithoutRanks);
    const hasCompanion = companionsAt(adventure.wins) > companionsAt(before.wins);
    if (hasCompanion || levelAt(savings) > before.level || adventure.stage > before.stage)
      lastNews = lastWithoutRanks = day;
    if (adventure.rank > before.rank) lastNews = day;
  }
  const { stage, rank } = adventure;
  const zones = zoneOf(isStageOpen(stage, gearAt(savings)) ? stage : stage - 1) + 1;
  return {
    level: levelAt(savings),
    zones,
    bosses: stage,
    companions: companionsAt(adventure.wins),
    rank,
    ...waits
  };
}

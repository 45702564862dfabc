import type { Item } from './items';
import { add, MATERIALS, noMaterials, totalOf, type Material, type Materials } from './pieces';
import type { Ruleset } from './ruleset';

export interface Trade {
  give: Materials;
  get: Material;
}

/** The fewest trades after which `vault` can pay for `item`, or null if no trades are enough. */
export function tradesFor(rules: Ruleset, vault: Materials, item: Item): Trade[] | null {
  const spare = { ...vault };
  add(spare, rules.costs[item], -1);
  const trades: Trade[] = [];
  for (const get of MATERIALS) {
    for (; spare[get] < 0; spare[get]++) {
      const give = noMaterials();
      while (totalOf(give) < rules.tradeGives) {
        const [mostSpare] = [...MATERIALS].sort((a, b) => spare[b] - spare[a]);
        if (spare[mostSpare] <= 0) return null;
        spare[mostSpare]--;
        give[mostSpare]++;
      }
      trades.push({ give, get });
    }
  }
  return trades;
}

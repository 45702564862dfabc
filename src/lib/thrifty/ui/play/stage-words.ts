import { plural } from '$lib/core/format';
import { agentText, MODE_TEXT } from '$lib/thrifty/mode-text';
import { powerUpText, rewardText } from '$lib/thrifty/power-up-text';
import { AGENTS, COMBOS, SLOT_COUNT } from '$lib/thrifty/rules/constants';
import type { Ruleset } from '$lib/thrifty/rules/ruleset';
import type { Sponsorship } from '$lib/thrifty/rules/setup';
import type { StageWords } from '$lib/thrifty/stage/words';
import { roundName, subjectWords } from '$lib/thrifty/subjects/words';
import { comboText, endingText } from '$lib/thrifty/text';

const tableOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export function stageWords(rules: Ruleset, sponsor?: Sponsorship | null): StageWords {
  // The stage fills these in. They are named for whoever reads the catalogue.
  const [amount, number, combo] = ['{0}', '{0}', '{0}'];
  const [credits, reached, needed] = ['{1}', '{1}', '{2}'];
  const roundNames = [
    ...rules.rounds.map(({ name }) => name),
    ...Object.keys(subjectWords().rounds)
  ];
  return {
    ruleset: rules.id,
    intro: MODE_TEXT[rules.mode].intro(rules),
    rounds: tableOf(roundNames, (name) => roundName({ name })),
    endings: endingText(),
    combos: tableOf(COMBOS, (one) => comboText(rules, one)),
    powerUps: powerUpText(rules),
    abilities: tableOf(AGENTS, (agent) => agentText(agent).ability),
    reward: sponsor ? rewardText(rules, sponsor).short : undefined,
    priceHints: Array.from({ length: SLOT_COUNT + 1 }, (_, slots) =>
      plural(
        slots,
        [
          'This costs {amount}. You have {credits} for # item.',
          'This costs {amount}. You have {credits} for # items.'
        ],
        { amount, credits }
      )
    ),
    round: `ROUND ${number}`,
    budget: `Budget ${amount}`,
    lastSlot: 'LAST SLOT',
    doubleValue: 'DOUBLE VALUE',
    free: 'FREE!',
    left: `${amount} left`,
    dodged: 'PHEW!',
    justMissed: 'SO CLOSE!',
    cost: `It cost ${amount}. You had ${credits}.`,
    tooMuch: `${amount} TOO MUCH`,
    justInTime: 'JUST IN TIME!',
    toSpare: `${number} s to spare`,
    bestBuy: 'BEST BUY',
    rejected: `NO! −${number} s`,
    unranked: 'Unranked',
    points: `+${number} points`,
    gift: 'GIFT',
    comboStep: `${combo}: ${reached} of ${needed}`,
    comboLost: `${combo} is lost`,
    spendAll: `Spend exactly ${amount}.`,
    onlyFree: 'Only a free item will do.',
    spendForCombo: `Exactly ${credits} makes ${combo}.`,
    spendAtMost: `Spend ${amount} or less.`,
    comboHint: `Catch this one for the ${combo} combo!`,
    bargain: 'BARGAIN',
    ripOff: 'RIP-OFF',
    rival: 'Rival',
    power: `${number} POWER`,
    paid: `for ${amount}`,
    paidNothing: 'for free',
    tie: 'A TIE',
    lost: 'ROUND LOST',
    won: 'ROUND WON',
    wonThriftily: 'THRIFTY!',
    wonForLess: `Won for ${amount} less`
  };
}

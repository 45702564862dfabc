import { formatNumber } from '$lib/core/format';
import type { Note } from '$lib/device/sound';
import { AGENT_TEXT } from '$lib/thrifty/mode-text';
import { isWelcome } from '$lib/thrifty/rules/field';
import type { Drop } from '$lib/thrifty/rules/round';
import { TUNING, type Category } from '$lib/thrifty/rules/tuning';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { NextDrop, Status } from '$lib/thrifty/stage/status';
import { POWER_UP_TEXT, rewardText } from '$lib/thrifty/power-up-text';
import { outcomeText } from '$lib/thrifty/text';
import type { Moment } from './moments';

type Namer = (category: Category) => string;

const SIDES = ['far left', 'left', 'above you', 'right', 'far right'];
const WARNINGS: Partial<Record<Moment, string>> = {
  lowBudget: 'Budget low.',
  lowTime: 'Five seconds.'
};

function nameOf(drop: Drop, itemName: Namer): string {
  if (drop.kind === 'item') return `${itemName(drop.category)} ${drop.price}`;
  return drop.kind === 'sponsor' ? rewardText(drop).help : POWER_UP_TEXT[drop.powerUp].name;
}

function tell(cue: Cue, status: Status, itemName: Namer): string {
  switch (cue.type) {
    case 'roundStarted':
      return `Round ${status.round}. Budget ${formatNumber(status.budget)}, ${status.clock} seconds.`;
    case 'roundEnded':
      return `${outcomeText(cue.result)} ${status.isCost ? '' : `${formatNumber(cue.result.score)} points.`}`.trim();
    case 'held':
      return `Buy ${nameOf(cue.drop, itemName)}?`;
    case 'rejected':
      return 'Rejected.';
    case 'ability':
      return `${AGENT_TEXT[cue.agent].ability}. ${status.usesLeft} left.`;
    case 'bought':
      return `Bought ${nameOf(cue.drop, itemName)}. ${formatNumber(status.remaining)} left.`;
    default:
      return `Caught ${nameOf(cue.drop, itemName)}.`;
  }
}

/** What a screen reader says about one report. */
export function narrate(cues: Cue[], moments: Moment[], status: Status, itemName: Namer): string[] {
  return [
    ...cues.map((cue) => tell(cue, status, itemName)),
    ...moments.flatMap((moment) => WARNINGS[moment] ?? [])
  ];
}

export function describeDrop({ drop, side }: NextDrop, credits: number, itemName: Namer): string {
  return `${isWelcome(TUNING, drop, credits) ? '' : 'Avoid '}${nameOf(drop, itemName)}, ${SIDES[side + 2]}.`;
}

/** It comes from the drop's side, is higher the cheaper, buzzes for harm and doubles when overhead. */
export function dropTone({ drop, side }: NextDrop, credits: number): Note[] {
  const pan = side / 2;
  const note: Note = isWelcome(TUNING, drop, credits)
    ? {
        hertz: drop.kind === 'item' ? 1100 - drop.price * 0.45 : 1500,
        seconds: 0.14,
        wave: 'sine',
        volume: 0.4,
        pan
      }
    : { hertz: 130, seconds: 0.18, wave: 'sawtooth', pan };
  return side === 0 ? [note, { ...note, after: 0.12 }] : [note];
}

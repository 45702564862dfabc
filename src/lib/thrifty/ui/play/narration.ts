import { plural } from '$lib/core/format';
import type { Note } from '$lib/device/sound';
import { agentText } from '$lib/thrifty/mode-text';
import { isWelcome } from '$lib/thrifty/rules/field';
import type { Drop } from '$lib/thrifty/rules/round';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { NextDrop, Status } from '$lib/thrifty/stage/status';
import { powerUpText, rewardText } from '$lib/thrifty/power-up-text';
import { formatMoney } from '$lib/thrifty/subjects/money';
import { outcomeText, type Naming } from '$lib/thrifty/text';
import type { Moment } from './moments';

const warnings = (): Partial<Record<Moment, string>> => ({
  oneSlotLeft: 'Last slot.',
  justInTime: 'Just in time.',
  lowBudget: 'Budget low.',
  lowTime: 'Five seconds.'
});

function nameOf(drop: Drop, { rules, itemName }: Naming): string {
  if (drop.kind === 'item') return `${itemName(drop.category)} ${formatMoney(drop.price)}`;
  if (drop.kind === 'sponsor') return rewardText(rules, drop).help;
  return powerUpText(rules)[drop.powerUp].name;
}

function tell(cue: Cue, status: Status, naming: Naming): string {
  switch (cue.type) {
    case 'roundStarted':
      return `Round ${status.round}. Budget ${formatMoney(status.budget)}, ${status.clock} seconds.`;
    case 'roundEnded':
      if (status.isCost) return outcomeText(cue.result);
      return [outcomeText(cue.result), plural(cue.result.score, ['# point.', '# points.'])].join(
        ' '
      );
    case 'held':
      return `Buy ${nameOf(cue.drop, naming)}?`;
    case 'rejected':
      return 'Rejected.';
    case 'ability':
      return `${agentText(cue.agent).ability}. ${status.usesLeft} left.`;
    case 'bought':
      return `Bought ${nameOf(cue.drop, naming)}. ${formatMoney(status.remaining)} left.`;
    case 'nearMiss':
      return cue.isDodge ? 'Just dodged.' : 'Just missed.';
    case 'hinted':
    case 'rivalDid':
      return '';
    default:
      return `Caught ${nameOf(cue.drop, naming)}.`;
  }
}

/** What a screen reader says about one report. */
export function narrate(cues: Cue[], moments: Moment[], status: Status, naming: Naming): string[] {
  return [
    ...cues.map((cue) => tell(cue, status, naming)),
    ...moments.flatMap((moment) => warnings()[moment] ?? [])
  ].filter(Boolean);
}

export function describeDrop({ drop, side }: NextDrop, credits: number, naming: Naming): string {
  const name = nameOf(drop, naming);
  const placed = [
    `${name}, far left.`,
    `${name}, left.`,
    `${name}, above you.`,
    `${name}, right.`,
    `${name}, far right.`
  ][side + 2];
  return isWelcome(drop, credits) ? placed : `Avoid ${placed}`;
}

/** It comes from the drop's side, is higher the cheaper, buzzes for harm and doubles when overhead. */
export function dropTone({ drop, side }: NextDrop, credits: number): Note[] {
  const pan = side / 2;
  const note: Note = isWelcome(drop, credits)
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

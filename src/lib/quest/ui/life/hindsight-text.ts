import { wholeEuros } from '$lib/core/euros';
import { EVENTS, type Pot } from '$lib/quest/rules/life/assumptions';
import type { Change, WhatIf } from '$lib/quest/rules/life/hindsight';
import { scoreOf, worthOf, type Life } from '$lib/quest/rules/life/life';
import { EVENT_TEXT } from './event-text';
import { answerName, POT_TEXT } from './life-text';

const potName = (pot: Pot): string => (pot === 'fund' ? 'emergency fund' : POT_TEXT[pot].name);

function wordsFor(change: Change): [decision: string, instead: string] {
  if ('event' in change)
    return [
      `Your answer to ${EVENT_TEXT[change.event].noun} at ${change.age}`,
      `with “${answerName(EVENTS[change.event].kind, change.answer)}”`
    ];
  if ('from' in change)
    return [`Your ${potName(change.from)}`, `with that money in the ${potName(change.to)}`];
  return change.more === 'fund'
    ? ['The size of your emergency fund', 'with a tenth more going into it']
    : ['How much you left for living', 'with a tenth more for it'];
}

/** One sentence on the decision that mattered most. */
export function hindsightSentence(life: Life, whatIf: WhatIf): string {
  const [decision, instead] = wordsFor(whatIf.change);
  const other = whatIf.life;
  const money = worthOf(other) + other.loanSaving - worthOf(life) - life.loanSaving;
  const joy = other.joy - life.joy;
  const gaps = [
    Math.abs(money) >= 50 && `${wholeEuros(Math.abs(money))} ${money > 0 ? 'more' : 'less'}`,
    joy !== 0 && `${Math.abs(joy)} ${joy > 0 ? 'more' : 'less'} joy`
  ].filter(Boolean);
  return `${decision} mattered most: ${instead}, you would have had ${gaps.join(' and ')}, and scored ${scoreOf(other)}.`;
}

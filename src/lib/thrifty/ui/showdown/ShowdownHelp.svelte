<script lang="ts">
  import { formatList, formatNumber, formatPercent } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { matchRulesOf } from '$lib/thrifty/rules/showdown/power';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { say } from '$lib/thrifty/subjects/words';
  import { comboText } from '$lib/thrifty/text';

  const rules = $derived(rulesAt(venue.settings, false, 'showdown'));
  const { cap, worths, bargainPercent, ripOffPercent, score } = $derived(matchRulesOf(rules));
  const [balanced, specialist] = $derived([
    comboText(rules, 'balanced'),
    comboText(rules, 'specialist')
  ]);
</script>

<p>
  You and a rival get the same drops, and {formatMoney(rules.rounds[0].budget)} each before every round.
  More power wins the round. What you don’t spend, you keep, up to a bank of {formatMoney(cap)}. The
  rounds are worth
  {formatList(worths.map(String))} points.
</p>
<p>
  {say('showdownPower')}
  <span>
    A bargain gives {formatPercent(bargainPercent / 100)} of that, and a rip-off gives
    {formatPercent(ripOffPercent / 100)}. Five full slots can earn {balanced.name}
    {balanced.factor} or {specialist.name}
    {specialist.factor}. A bust leaves you no power in that round.
  </span>
</p>
<p>
  Your score is your power, with {formatNumber(score.perPoint)} for each point that you win. Win a round
  while spending less than your rival, and Thrifty adds {formatNumber(score.thrifty)}.
</p>

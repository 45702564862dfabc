<script lang="ts">
  import { changeBrand } from '$lib/booth/events/manage';
  import { formatNumber } from '$lib/core/format';
  import { LIMITS, type Brand } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { MAX_SPONSOR_POINTS, MAX_SPONSOR_RATE, SPONSOR_REWARDS } from '$lib/thrifty/rules/setup';
  import { powerUpText } from '$lib/thrifty/power-up-text';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import PictureField from './PictureField.svelte';

  type Sponsor = NonNullable<Brand['sponsor']>;

  let { sponsor }: { sponsor: Sponsor | null } = $props();

  const DEFAULT_SPONSOR: Sponsor = { name: '', rate: 10, reward: 'points', points: 250 };
  const rewards = $derived(
    SPONSOR_REWARDS.map((reward): [string, string] => [
      reward,
      reward === 'points' ? 'Bonus points' : powerUpText(rulesAt(venue.settings))[reward].name
    ])
  );

  const admin = useAdmin();
  const set = (next: Sponsor | null): Promise<void> =>
    admin.attempt(() => changeBrand({ sponsor: next }));
  const change = (changes: Partial<Sponsor>): Promise<void> =>
    set({ ...(sponsor ?? DEFAULT_SPONSOR), ...changes });

  let lastUsed = DEFAULT_SPONSOR;

  function switchGifts(on: boolean): void {
    lastUsed = sponsor ?? lastUsed;
    void set(on ? lastUsed : null);
  }

  function giftsIn(ruleset: string): string {
    const { sponsor } = rulesetById(ruleset);
    if (!sponsor) return 'No gifts';
    const { rate, reward, points } = sponsor;
    const name = rewards.find(([id]) => id === reward)?.[1];
    return reward === 'points'
      ? `${rate} gifts per 100 drops, each worth ${formatNumber(points)} points`
      : `${rate} gifts per 100 drops, each giving ${name}`;
  }

  /** The gifts that stored runs were played with, where those are not today's. */
  const others = $derived.by(() => {
    const played = admin.runs.all?.filter((run) => !run.erased && run.origin === 'fresh') ?? [];
    const rulesets = [...new Set(played.map(({ ruleset }) => ruleset))].filter(
      (id) => rulesetById(id).mode !== 'showdown'
    );
    const gifts = new Set(rulesets.map(giftsIn));
    return [...gifts].filter((gift) => gift !== giftsIn(rulesAt(venue.settings, false).id));
  });
</script>

<section class="panel card">
  <p class={admin.runs.all?.length ? 'warning' : 'soft'}>
    Choose these before the first run. If you change the number of gifts or the reward, the boards
    start empty, because the scores can no longer be compared. Showdown has no gifts, and keeps its
    boards.
  </p>
  {#if others.length > 0}<div class="warning" role="alert">
      <p>
        Some runs are not on the boards, because they were played with the settings below. Restore
        those settings, and their boards return.
      </p>
      <ul>
        {#each others as gifts (gifts)}<li>{gifts}</li>{/each}
      </ul>
    </div>{/if}
  <Toggle label="Drop a sponsor’s gift" checked={!!sponsor} onchange={switchGifts} />
  {#if sponsor}
    <div class="columns fields">
      <Field
        label="Sponsor’s name"
        maxlength={LIMITS.itemName}
        value={sponsor.name}
        live
        onchange={(name) => change({ name })}
      />
      <Field
        label="Gifts per 100 drops"
        type="number"
        min={1}
        max={MAX_SPONSOR_RATE}
        value={sponsor.rate}
        onchange={(rate) => change({ rate: Number(rate) })}
      />
      <Field
        label="Reward"
        options={rewards}
        value={sponsor.reward}
        onchange={(reward) => change({ reward: reward as Sponsor['reward'] })}
      />
      {#if sponsor.reward === 'points'}
        <Field
          label="Points"
          type="number"
          min={1}
          max={MAX_SPONSOR_POINTS}
          value={sponsor.points}
          onchange={(points) => change({ points: Number(points) })}
        />
      {/if}
    </div>
    <PictureField name="sponsor" label="Sponsor’s picture" use="gift" />
  {/if}
</section>

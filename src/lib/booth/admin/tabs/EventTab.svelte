<script lang="ts">
  import Archive from '$lib/booth/admin/Archive.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import NewEvent from '$lib/booth/admin/NewEvent.svelte';
  import PublicAddress from '$lib/booth/admin/PublicAddress.svelte';
  import { HOUR_OPTIONS, zoneOptions } from '$lib/booth/admin/zones';
  import { readBlockedWords } from '$lib/booth/events/blocked-words';
  import { changeSettings } from '$lib/booth/events/manage';
  import { OTHER_GAMES } from '$lib/event/games';
  import { LIMITS, type EventSettings } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { MODE_TEXT, OTHER_MODES } from '$lib/thrifty/mode-text';
  import Choice from '$lib/ui/Choice.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const admin = useAdmin();
  const { settings } = $derived(venue);
  const save = (changes: Partial<EventSettings>): Promise<void> =>
    admin.attempt(() => changeSettings(changes));

  const SPEEDS = ['classic', 'assist'];
  const isOffered = (id: string): boolean => settings?.offers.includes(id) ?? false;
  const offered = $derived(SPEEDS.filter(isOffered).join());

  function offer(modes: string): void {
    void save({
      offers: [
        ...(settings?.offers ?? []).filter((id) => !SPEEDS.includes(id)),
        ...modes.split(',')
      ]
    });
  }

  function offerOne(id: string, isOn: boolean): void {
    const others = settings?.offers.filter((other) => other !== id) ?? [];
    void save({ offers: isOn ? [...others, id] : others });
  }

  const block = (typed: string): Promise<void> =>
    admin.attempt(() => changeSettings({ blockedWords: readBlockedWords(typed) }));
</script>

<div class="columns">
  {#if settings}
    <div class="stack">
      <section class="panel card">
        <h2>This event</h2>
        <p class="soft">
          Changes are saved as you make them. They reach the other devices with the next hand-over,
          or through the hub.
        </p>
        <Field
          label="Name"
          required
          maxlength={LIMITS.name}
          value={settings.name}
          onchange={(name) => save({ name })}
        />
        <div class="columns fields">
          <Field
            label="Time zone"
            options={zoneOptions(settings.timeZone)}
            value={settings.timeZone}
            onchange={(timeZone) => save({ timeZone })}
          />
          <Field
            label="A new day starts at"
            options={HOUR_OPTIONS}
            value={settings.dayStartsAt}
            onchange={(hour) => save({ dayStartsAt: Number(hour) })}
          />
        </div>
        <PublicAddress address={settings.publicAddress} />
        <Field
          label="Blocked words"
          type="textarea"
          help="A name that contains one of these is refused. Put each on its own line, or use commas. Rude English words are blocked already."
          value={settings.blockedWords.join('\n')}
          onchange={block}
        />
      </section>
      <section class="panel card">
        <h2>At the booth</h2>
        <Choice
          legend="Speeds that visitors can choose"
          options={{ 'classic,assist': 'Both', classic: 'Classic only', assist: 'Assist only' }}
          value={offered}
          onchange={offer}
        />
        <fieldset>
          <legend class="label">Other games and modes on offer</legend>
          <div class="columns fields">
            {#each Object.entries(OTHER_GAMES) as [id, { name }] (id)}<Toggle
                label={name}
                checked={isOffered(id)}
                onchange={(on) => offerOne(id, on)}
              />{/each}
            {#each OTHER_MODES as mode (mode)}
              <Toggle
                label={MODE_TEXT[mode].name}
                checked={isOffered(mode)}
                onchange={(on) => offerOne(mode, on)}
              />
            {/each}
          </div>
        </fieldset>
        <Toggle
          label="Visitors may watch replays"
          checked={settings.allowsReplays}
          onchange={(allowsReplays) => save({ allowsReplays })}
        />
        <Toggle
          label="Visitors may play again straight away"
          checked={settings.allowsRetries}
          onchange={(allowsRetries) => save({ allowsRetries })}
        />
        <Field
          label="Seconds without a touch before “Still there?”"
          type="number"
          min={10}
          max={300}
          value={settings.idleSeconds}
          onchange={(seconds) => save({ idleSeconds: Number(seconds) })}
        />
      </section>
    </div>
  {/if}
  <div class="stack">
    <NewEvent />
    <Archive />
  </div>
</div>

<style>
  fieldset {
    padding: 0;
    border: 0;
  }
  fieldset .columns {
    gap: 0 0.8rem;
  }
</style>

<!-- The organiser's controls for the big display. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { newViewer } from '$lib/booth/hub/requests';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { opensDisplay } from '$lib/thrifty/runs/opens-display';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { ShownPrizes } from './prizes.svelte';
  import { watchLinkFragment } from './watch-link';

  const admin = useAdmin();
  const prizes = new ShownPrizes();
  let link = $state('');
  let isMaking = $state(false);

  async function makeLink(): Promise<void> {
    isMaking = true;
    const event = venue.eventId;
    await admin.attempt(async () => {
      const fragment = watchLinkFragment({
        token: await newViewer(event),
        event,
        hub: hub.address
      });
      link = `${hub.address}display/?stream${fragment}`;
    });
    isMaking = false;
  }
</script>

<div class="columns">
  <section class="panel card">
    <h2>On the screen</h2>
    <Toggle
      label="Approve names before the display shows them"
      help="Until then a score is shown as “New player”, in the ceremony too. The names that wait are listed at the top of this page."
      checked={!!venue.event?.settings.approvesNames}
      onchange={(approvesNames) => admin.saveSettings({ approvesNames })}
    />
    <Toggle
      label="Open the display when the app starts"
      help="Turn this on for the device that drives the TV, and it needs no click after a restart."
      checked={opensDisplay.current.isOn}
      onchange={(isOn) => opensDisplay.update({ isOn })}
    />
    {#each prizes.all as { rules, isClosed } (rules.id)}
      {#if isClosed}
        <a class="button" href={resolve(`/display/?ceremony=${rules.id}`)}>
          <span>Hold the ceremony for <bdi>{rules.name}</bdi></span>
        </a>
      {:else}
        <small class="soft">Close <bdi>{rules.name}</bdi> to hold its ceremony from here.</small>
      {/if}
    {/each}
  </section>
  <section class="panel card">
    <h2>Watch link</h2>
    <p class="soft">
      A watch link shows this event’s display in streaming software or on a smart TV. It can change
      nothing, but it can read every name and claim code, so keep it private. You can revoke it
      under “Hub”.
    </p>
    {#if link}
      <input
        class="field"
        aria-label="Watch link"
        readonly
        value={link}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <small class="soft">Copy it now, because it is shown only once.</small>
    {:else if hub.role === 'organiser'}
      <button class="button" disabled={isMaking} onclick={makeLink}>Make a watch link</button>
    {:else}
      <small class="soft">Sign in to a hub as the organiser to make one.</small>
    {/if}
  </section>
</div>

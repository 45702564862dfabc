<!-- Takes the site's address, and moves the lead device there. -->
<script lang="ts">
  import { changeSettings } from '$lib/booth/events/manage';
  import { explain } from '$lib/core/errors/explain';
  import { builtInEvent, siteRoot } from '$lib/device/storage-name';
  import { addressWarning, tidyAddress } from '$lib/event/practice-link';
  import type { BoothEvent } from '$lib/event/schema';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { moveOut } from './move-out.svelte';
  import { siteAddress } from './site/make-site';

  let { event }: { event: BoothEvent } = $props();

  const { publicAddress } = $derived(event.settings);
  const isHere = $derived(siteAddress(publicAddress) === siteRoot?.href);
  const isAtSite = $derived(isHere && builtInEvent?.id === event.id);
  /** A new event has the address of this copy of the app, which is not yet its site. */
  let typed = $derived(isHere && !isAtSite ? '' : publicAddress);
  let failure = $state('');
  const movedTo = $derived(moveOut.done?.eventId === event.id ? moveOut.done.address : '');
  const leads = $derived(!!record.state && isLead(record.state));
  const isThere = $derived(isAtSite && typed === publicAddress);
  const warning = $derived(publicAddress && addressWarning(publicAddress));

  /** Returns the site's address, or nothing if what was typed is no address. */
  function saveAddress(): string {
    failure = '';
    try {
      const address = tidyAddress(typed);
      if (address !== publicAddress)
        changeSettings({ publicAddress: address }).catch((error) => (failure = explain(error)));
      return siteAddress(address);
    } catch (error) {
      failure = explain(error);
      return '';
    }
  }

  function carryOn(submit: SubmitEvent): void {
    submit.preventDefault();
    const address = saveAddress();
    if (!address || !leads || moveOut.isWaiting) return;
    if (address === siteRoot?.href)
      failure = 'You are already at that address, so there is nothing to move.';
    else moveOut.start(event.id, address);
  }
</script>

{#if movedTo}
  <p class="success" role="status">
    Your event has moved. Carry on at <a href="{movedTo}admin/" rel="external">{movedTo}</a>, which
    is now the lead device. Changes that you make here no longer reach it.
  </p>
{:else}
  <form onsubmit={carryOn}>
    <label>
      <span class="label">Public address</span>
      <input
        class="field"
        inputmode="url"
        autocapitalize="none"
        spellcheck="false"
        maxlength="200"
        required
        bind:value={typed}
        onchange={saveAddress}
      />
    </label>
    {#if leads && !isThere}
      <button class="button" aria-busy={moveOut.isWaiting}>
        {moveOut.isWaiting ? 'Moving…' : 'Carry on there'}
      </button>
    {/if}
  </form>
  {#if failure || moveOut.failure}
    <p class="warning" role="alert">{failure || moveOut.failure}</p>
  {:else if warning}<p class="warning">{warning}</p>{/if}
  <p class="soft">
    The poster and the QR codes lead to this address. A link shows your picture once you have
    downloaded the site with its address filled in.
  </p>
  <p class="soft">
    {#if isThere}
      You are at your site now.
    {:else if leads}
      Your site opens with this event, its scores and the key to its contacts, and becomes the lead
      device. The PIN and any pairing with a hub stay here.
    {:else}
      Only the lead device can move there.
    {/if}
  </p>
{/if}

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
  }
  label {
    flex: 1 1 14rem;
    min-width: 0;
  }
  a {
    color: inherit;
  }
</style>

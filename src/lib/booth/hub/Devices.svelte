<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { explain } from '$lib/core/errors/explain';
  import { hub } from '$lib/net/hub.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { listDevices, newPairingCode, type Device, type PairingCode } from './requests';
  import { pairingQrText } from './pairing';

  const WATCH_MS = 2000;
  const admin = useAdmin();
  let devices = $state.raw<Device[] | null>(null);
  let offer = $state.raw<PairingCode | null>(null);
  let problem = $state('');

  async function refresh(): Promise<void> {
    try {
      const listed = await listDevices();
      // A new device has used the code up.
      if (devices && listed.length > devices.length) offer = null;
      [devices, problem] = [listed, ''];
    } catch (error) {
      problem = explain(error);
    }
  }

  function askToRevoke({ id, name }: Device): void {
    admin.confirmation = {
      title: 'Revoke this device?',
      text: `${name} will no longer send or receive booth runs. What it has sent stays.`,
      action: 'Revoke it',
      proceed: () => hub.call(`devices/${id}`, { method: 'DELETE' }).then(refresh)
    };
  }

  $effect(() => {
    void refresh();
    if (!offer) return;
    const timer = setInterval(refresh, WATCH_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="panel card">
  <h2>Paired devices</h2>
  {#if offer}
    <p>
      On the other device’s Hub tab, scan this or type <b class="code">{offer.code}</b>. It pairs
      one device, until {admin.timeOf(offer.expiresAt)}.
    </p>
    <div><QrCode text={pairingQrText(hub.address, offer.code)} label="Pairing QR code" /></div>
  {/if}
  <button
    class="button primary"
    onclick={() => admin.attempt(async () => (offer = await newPairingCode()))}
  >
    New pairing code
  </button>
  {#if problem}<p class="warning">{problem}</p>{/if}
  <ul class="list" aria-label="Paired devices">
    {#each devices ?? [] as device (device.id)}
      <li class="row">
        <p class="grow">
          <strong><bdi>{device.name}</bdi></strong>
          <small class="soft">Paired {admin.timeOf(device.pairedAt)}</small>
        </p>
        <button class="button" onclick={() => askToRevoke(device)}>Revoke</button>
      </li>
    {:else}
      <li class="soft">{devices ? 'None yet.' : problem ? '' : 'Loading…'}</li>
    {/each}
  </ul>
</section>

<style>
  div {
    width: 14rem;
    margin: auto;
  }
</style>

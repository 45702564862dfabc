<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { shownDevice } from '$lib/booth/device-name';
  import { explain } from '$lib/core/errors/explain';
  import { hub } from '$lib/net/hub.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { listDevices, newPairingCode, type Device, type PairingCode } from './requests';
  import { pairingQrText } from './pairing';

  const POLL_MS = 2000;
  const admin = useAdmin();
  let devices = $state.raw<Device[] | null>(null);
  let pairing = $state.raw<PairingCode | null>(null);
  let problem = $state('');

  async function refresh(): Promise<void> {
    try {
      const listed = await listDevices();
      // A code works once, so it is hidden when a new device appears.
      if (devices && listed.length > devices.length) pairing = null;
      [devices, problem] = [listed, ''];
    } catch (error) {
      problem = explain(error);
    }
  }

  function askToRevoke({ id, name }: Device): void {
    admin.confirmation = {
      title: 'Revoke this device?',
      text: `${shownDevice(name)} will no longer send or receive booth runs. The runs that it has already sent stay on the hub.`,
      action: 'Revoke it',
      proceed: () => hub.call(`devices/${id}`, { method: 'DELETE' }).then(refresh)
    };
  }

  $effect(() => {
    void refresh();
    if (!pairing) return;
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="panel card">
  <h2>Paired devices</h2>
  {#if pairing}
    <p>
      Open “Hub” under “Before the day” on the other device, then scan this QR code or type <b
        class="code"
      >
        {pairing.code}
      </b>. The code works once, and expires at {admin.timeOf(pairing.expiresAt)}.
    </p>
    <div><QrCode text={pairingQrText(hub.address, pairing.code)} label="Pairing QR code" /></div>
  {/if}
  <button
    class="button primary"
    onclick={() => admin.attempt(async () => (pairing = await newPairingCode()))}
  >
    New pairing code
  </button>
  {#if problem}<p class="warning">{problem}</p>{/if}
  <ul class="list" aria-label="Paired devices">
    {#each devices ?? [] as device (device.id)}
      <li class="row">
        <p class="grow">
          <strong><bdi>{shownDevice(device.name)}</bdi></strong>
          <small class="soft">Paired {admin.timeOf(device.pairedAt)}</small>
        </p>
        <button class="button" onclick={() => askToRevoke(device)}>Revoke</button>
      </li>
    {:else}
      {#if devices}<li class="soft">No device is paired yet.</li>
      {:else if !problem}<li class="soft">Loading…</li>{/if}
    {/each}
  </ul>
</section>

<style>
  div {
    width: 14rem;
    margin: auto;
  }
</style>

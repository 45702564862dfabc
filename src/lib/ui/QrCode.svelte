<script lang="ts">
  import encodeQR from 'qr';

  interface Props {
    text: string;
    label: string;
    /** A screen needs less error correction than paper, and so can show larger squares. */
    correction?: 'low' | 'medium';
  }

  let { text, label, correction = 'medium' }: Props = $props();

  // The white is part of the picture, because browsers recolour or drop a background.
  const picture = $derived(
    encodeQR(text, 'svg', { ecc: correction, border: 4 }).replace(
      '>',
      '><rect width="100%" height="100%" fill="#fff"/>'
    )
  );
</script>

<img src="data:image/svg+xml,{encodeURIComponent(picture)}" alt={label} draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 3%;
    color-scheme: only light;
    forced-color-adjust: none;
  }
</style>

<script lang="ts">
  import encodeQR from 'qr';

  interface Props {
    text: string;
    label: string;
    /** A screen needs less error correction than paper, and so can show larger squares. */
    correction?: 'low' | 'medium';
  }

  let { text, label, correction = 'medium' }: Props = $props();

  const source = $derived(encodeQR(text, 'data-url', { ecc: correction, border: 4, scale: 1 }));
</script>

<img src={source} alt={label} draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 3%;
    image-rendering: pixelated;
  }
</style>

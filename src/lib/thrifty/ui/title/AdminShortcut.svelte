<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';

  const HOLD_MS = 2000;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const enter = (): Promise<void> => goto(resolve('/admin/'));
  const letGo = (): void => clearTimeout(timer);

  function hold(): void {
    letGo();
    timer = setTimeout(enter, HOLD_MS);
  }

  function onKey({ code, shiftKey, altKey }: KeyboardEvent): void {
    if (code === 'KeyO' && shiftKey && altKey) void enter();
  }

  $effect(() => letGo);
</script>

<svelte:window onkeydown={onKey} onpointerup={letGo} onpointercancel={letGo} />

<!-- It lies over the logo. Holding it for two seconds, or Alt+Shift+O, leads to the organiser's pages. -->
<div
  aria-hidden="true"
  onpointerdown={hold}
  oncontextmenu={(event) => event.preventDefault()}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
</style>

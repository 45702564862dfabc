<script lang="ts">
  let {
    label,
    accept,
    onpick
  }: { label: string; accept?: string; onpick: (file: File) => unknown } = $props();

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Cleared, so that the same file can be chosen twice.
    currentTarget.value = '';
    if (file) onpick(file);
  }
</script>

<label class="button">{label}<input class="unseen" type="file" {accept} onchange={pick} /></label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
</style>

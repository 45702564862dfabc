<script lang="ts">
  let { name }: { name: string } = $props();
</script>

<h1 style:--letters={Math.max(7, name.length)}>
  <span aria-hidden="true" data-name={name}></span>{name}
</h1>

<style>
  h1 {
    position: relative;
    isolation: isolate;
    color: #fff;
    font-size: calc(var(--logo, 4.3rem) * 7 / var(--letters));
    line-height: 1;
    text-transform: uppercase;
    white-space: nowrap;
    transform: skewX(-9deg) rotate(-3deg);
    text-shadow:
      0 0.025em var(--glow),
      0 0.05em var(--primary),
      0 0.075em var(--primary),
      0 0.1em var(--deep),
      0 0.05em 0.5em var(--primary);
  }
  span::before {
    content: attr(data-name);
    position: absolute;
    inset: 0;
    background: linear-gradient(#fff 38%, #ffe97a 52%, #ffb81f 78%);
    -webkit-background-clip: text;
    background-clip: text;
    color: #0000;
    text-shadow: none;
  }
</style>

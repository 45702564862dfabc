<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { readBlockedWords } from '$lib/booth/events/blocked-words';
  import { changeSettings } from '$lib/booth/events/manage';
  import type { EventSettings } from '$lib/event/schema';
  import Choice from '$lib/ui/Choice.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  let { settings }: { settings: EventSettings } = $props();

  const SPEEDS = ['classic', 'assist'];
  const admin = useAdmin();

  function offerSpeeds(speeds: string): Promise<void> {
    const games = settings.offers.filter((id) => !SPEEDS.includes(id));
    return admin.saveSettings({ offers: [...games, ...speeds.split(',')] });
  }

  const block = (typed: string): Promise<void> =>
    admin.attempt(() => changeSettings({ blockedWords: readBlockedWords(typed) }));
</script>

<div class="panel card">
  <Choice
    legend="Speeds that visitors can choose"
    options={{ 'classic,assist': 'Both', classic: 'Normal only', assist: 'Assist only' }}
    value={SPEEDS.filter((id) => settings.offers.includes(id)).join()}
    onchange={offerSpeeds}
  />
  <Toggle
    label="Visitors may watch replays"
    checked={settings.allowsReplays}
    onchange={(allowsReplays) => admin.saveSettings({ allowsReplays })}
  />
  <Toggle
    label="Visitors may play again straight away"
    checked={settings.allowsRetries}
    onchange={(allowsRetries) => admin.saveSettings({ allowsRetries })}
  />
  <Field
    label="Seconds without a touch before “Still there?”"
    type="number"
    min={10}
    max={300}
    value={settings.idleSeconds}
    onchange={(seconds) => admin.saveSettings({ idleSeconds: Number(seconds) })}
  />
  <Field
    label="Blocked words"
    type="textarea"
    help="A name that contains one of these is refused. Put each on its own line, or use commas. Rude English, German and Portuguese words are blocked already."
    value={settings.blockedWords.join('\n')}
    onchange={block}
  />
</div>

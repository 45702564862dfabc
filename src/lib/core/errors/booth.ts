/** The organiser's side: imports, events, pictures, the PIN and the tournament. */
export const BOOTH_SENTENCES = {
  'import.eventErased': (): string =>
    'This event was erased on this device, so it cannot be brought back.',
  'import.isProgress': (): string => 'This is a progress code. Paste it on the Progress page.',
  'import.isRun': (): string => 'This is a visitor’s run. Take it under “Hand in a practice run”.',
  'import.isSavings': (): string => 'This is a Savings Quest backup. Restore it in Savings Quest.',
  'import.notStarted': (): string => 'The import could not start. Reload, and try again.'
};

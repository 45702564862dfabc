// Strokes on a 24 by 24 grid. An icon library would add 4 kB to the first load.
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

export const SOUND = `${SPEAKER}M16 9q2.5 3 0 6M19 6q5 6 0 12`;
export const MUTED = `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`;
export const PAUSE = 'M7 5h2v14H7zM15 5h2v14h-2z';

// Strokes on a 24 by 24 grid. An icon library would add 4 kB to the first load.
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

export const SOUND = `${SPEAKER}M16 9q2.5 3 0 6M19 6q5 6 0 12`;
export const MUTED = `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`;
export const PAUSE = 'M7 5h2v14H7zM15 5h2v14h-2z';
export const PLAY = 'M7 4l13 8-13 8z';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const BACK = 'M20 12H4l7-7M4 12l7 7';
export const HOME = 'M4 11l8-8 8 8v10h-5v-6H9v6H4z';
export const AGAIN = 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15';
export const TROPHY = 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v6M8 21h8';
export const HELP = 'M7.5 8a4.5 4.5 0 1 1 7 3.7Q12 13 12 15.5M12 20v.1';
export const SLIDERS = 'M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5';
export const DOWNLOAD = 'M12 3v12l-5-5m5 5 5-5M4 17v4h16v-4';
export const SHARE = 'M12 15V2L8 6m4-4 4 4M8 10H5v11h14V10h-3';
export const ADD = 'M4 4h16v16H4zM12 8v8M8 12h8';
export const ERASE = 'M8 5h14v14H8l-6-7zM12 9l6 6m0-6-6 6';

// Icons that the first screen does not draw, kept apart so that they are not in its download.
export const CALENDAR = 'M4 6h16v15H4zM4 11h16M8 3v5M16 3v5';
export const CHART = 'M4 3v17h17M8 15l4-5 3 3 5-7';
export const SCAN = 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 12h10';
export const GHOST = 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1';
export const DOWN = 'M12 4v16l-7-7m7 7 7-7';
export const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';
export const TICK = 'M4 13l5 5L20 6';
export const FLAME = 'M12 2q1 5 5 9a6.5 6.5 0 1 1-10.5 1.5Q8 14 9 14 8 7 12 2z';
export const GRID = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
